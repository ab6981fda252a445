{{ config(materialized='view') }}

with
    daily_inventories as (
        select
            *
            , max(inventory_date) over () as last_movement_date
        from {{ ref('daily_inventories') }}
    )

    , centers as (
        select * from {{ ref('distribution_centers') }}
    )

    , periods as (
        select * from {{ ref('reporting_periods') }}
    )

    , closing_days as (
        /* Stock is a balance: take one day's, and never add days up. */
        select
            periods.*
            , daily_inventories.closing_units
            , daily_inventories.closing_cost
            , coalesce(centers.distribution_center_name, 'Unknown') as center
        from daily_inventories
        left join centers on daily_inventories.distribution_center_id = centers.distribution_center_id
        cross join periods
        where daily_inventories.inventory_date = least(periods.last_date, daily_inventories.last_movement_date)
    )

    , choices as (
        {{ with_totals('closing_days', {'center': 'All centers'}) }}
    )

select
    /* Grain */
    period_choice
    , comparison
    , center_choice

    /* Period */
    , first_date
    , is_trend_month

    /* Metrics */
    , cast(sum(closing_units) as int64) as units_in_stock
    , {{ as_money(sum_if_known('closing_cost')) }} as stock_cost

from choices
group by 1, 2, 3, 4, 5
