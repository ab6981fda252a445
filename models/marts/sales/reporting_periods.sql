{{ config(materialized='view') }}

{% set month_names = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'] %}

with
    today as (
        /* The day of the latest order may be unfinished. A day that somebody chose is taken as over. */
        select
            as_of_date
            , coalesce({{ chosen_as_of_date() }}, {{ shift_date('as_of_date', -1, 'day') }}) as finished_date
        from {{ ref('as_of_dates') }}
    )

    , history as (
        select min(sales_date) as opening_date from {{ ref('daily_sales') }}
    )

    , ends as (
        select cast({{ dbt.date_trunc('year', 'opening_date') | trim }} as date) as start_date from history
        union all
        select as_of_date as start_date from today
    )

    , months as (
        {{ select_calendar('ends', 'start_date', step='month') }}
    )

    , spans as (
        {% for grain, length in [('month', 1), ('quarter', 3), ('year', 12)] %}
            select
                '{{ grain }}' as period_grain
                , start_date as first_date
                , {{ shift_date(shift_date('start_date', length, 'month'), -1, 'day') }} as end_date
                , {{ length }} as month_count
            from months
            where mod(extract(month from start_date) - 1, {{ length }}) = 0
            {{ 'union all' if not loop.last }}
        {% endfor %}
    )

    , periods as (
        select
            spans.*
            , least(spans.end_date, today.as_of_date) as last_date
            , spans.end_date <= today.finished_date as is_finished
            , concat(
                case
                    when spans.period_grain = 'year' then ''
                    when spans.period_grain = 'quarter'
                        then concat('Q', cast(extract(quarter from spans.first_date) as string), ' ')
                    {% for name in month_names %}
                        when extract(month from spans.first_date) = {{ loop.index }} then '{{ name }} '
                    {% endfor %}
                end
                , cast(extract(year from spans.first_date) as string)
                , case when spans.end_date > today.finished_date then ' so far' else '' end
            ) as period_name
        from spans
        cross join today
        cross join history
        where spans.end_date >= history.opening_date and spans.first_date <= today.as_of_date
    )

    , choices as (
        select
            *
            , period_name as period_choice
        from periods
        union all
        /* A shop in its first month has no full one, and gets that month so far. */
        select
            *
            , 'Latest full month' as period_choice
        from periods
        where period_grain = 'month'
        qualify row_number() over (order by is_finished desc, first_date desc) = 1
    )

{% for comparison, shift in [('current', '0'), ('period before', '-month_count'), ('year before', '-12')] %}
    select
        /* Grain */
        period_choice
        , '{{ comparison }}' as comparison

        /* Dates. A whole period meets a whole period, and part of one meets the same days. */
        , {{ shift_date('first_date', shift, 'month') }} as first_date
        , case
            when last_date = end_date then last_day({{ shift_date('last_date', shift, 'month') }})
            else {{ shift_date('last_date', shift, 'month') }}
        end as last_date

        /* Attributes */
        , period_name
        , period_grain
        , period_grain = 'month' and period_choice = period_name and {{ loop.index }} = 1 as is_trend_month

    from choices
    {{ 'union all' if not loop.last }}
{% endfor %}
