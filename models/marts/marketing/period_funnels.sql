{{ config(materialized='view') }}

with
    daily_funnels as (
        select * from {{ ref('daily_funnels') }}
    )

    , periods as (
        select * from {{ ref('reporting_periods') }}
    )

    , totals as (
        select
            periods.period_choice
            , periods.comparison
            , periods.first_date
            , periods.is_trend_month
            , cast(sum(daily_funnels.session_count) as int64) as session_count
            , cast(sum(daily_funnels.product_session_count) as int64) as product_sessions
            , cast(sum(daily_funnels.cart_session_count) as int64) as cart_sessions
            , cast(sum(daily_funnels.purchase_session_count) as int64) as purchase_sessions
        from periods
        cross join daily_funnels
        where daily_funnels.funnel_date between periods.first_date and periods.last_date
        group by 1, 2, 3, 4
    )

select
    /* Grain */
    period_choice
    , comparison

    /* Period */
    , first_date
    , is_trend_month

    /* Metrics */
    , session_count
    , product_sessions
    , cart_sessions
    , purchase_sessions
    , {{ ratio('purchase_sessions', 'session_count') }} as conversion_rate

from totals
