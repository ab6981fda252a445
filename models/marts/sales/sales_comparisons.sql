{{ config(materialized='view') }}

with
    order_lines as (
        select * from {{ ref('order_lines') }}
    )

    , today as (
        select * from {{ ref('as_of_dates') }}
    )

    , purposes as (
        select 'current' as purpose
        union all
        select 'month before' as purpose
        union all
        select 'year before' as purpose
        union all
        select 'new year' as purpose
    )

    , with_next_year as (
        select
            *
            , {{ shift_date(dbt.date_trunc('year', 'ordered_date') | trim, 1, 'year') }} as new_year_date
        from order_lines
    )

    , shifted as (
        /* A day that the later month lacks goes to its last day, so a whole month meets a whole month. */
        select
            with_next_year.*
            , purposes.purpose
            , case purposes.purpose
                when 'current' then with_next_year.ordered_date
                when 'month before' then {{ shift_date('with_next_year.ordered_date', 1, 'month') }}
                when 'year before' then {{ shift_date('with_next_year.ordered_date', 1, 'year') }}
                when 'new year' then with_next_year.new_year_date
            end as comparison_date

            /* Without a zero in January, a week that spans two years could end on the old year's total. */
            , case purposes.purpose
                when 'current' then {{ shift_date('with_next_year.new_year_date', -1) }}
                when 'new year' then {{ shift_date('with_next_year.new_year_date', 6) }}
            end as last_date
        from with_next_year
        cross join purposes
    )

select
    /* Grain */
    shifted.order_id
    , shifted.order_item_id
    , shifted.purpose

    /* Foreign keys */
    , shifted.customer_id
    , shifted.product_id
    , shifted.distribution_center_id

    /* Dates */
    , shifted.comparison_date
    , case when shifted.last_date > today.as_of_date then today.as_of_date else shifted.last_date end
        as counts_until_date

    /* Attributes */
    , shifted.session_channel
    , shifted.has_order

    /* Money */
    , shifted.net_sales

from shifted
cross join today
where shifted.comparison_date <= today.as_of_date
