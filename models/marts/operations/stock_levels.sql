{{ config(materialized='view') }}

{% set weeks = 13 %}

with
    units as (
        select * from {{ ref('inventory_items') }}
    )

    , movements as (
        {{ select_stock_movements('units') }}
    )

    , bounds as (
        select max(inventory_date) as last_date from movements
    )

    , first_movements as (
        select
            product_id
            , distribution_center_id
            , min(inventory_date) as first_date
        from movements
        group by 1, 2
    )

    , days as (
        {{ select_calendar('movements', 'inventory_date') }}
    )

    , changes as (
        select
            inventory_date
            , product_id
            , distribution_center_id
            , direction
            , cost
            , case when direction = -1 then 1 else 0 end as recent_change
        from movements

        union all

        /* The day on which a unit that left stops counting as recent. */
        select
            {{ shift_date('inventory_date', 7 * weeks) }} as inventory_date
            , product_id
            , distribution_center_id
            , 0 as direction
            , cost
            , -1 as recent_change
        from movements
        where direction = -1

        union all

        /* No run crosses into another quarter, so that the metrics can join it to the calendar by quarter. */
        select
            days.inventory_date
            , first_movements.product_id
            , first_movements.distribution_center_id
            , 0 as direction
            , null as cost
            , 0 as recent_change
        from first_movements
        cross join days
        where
            days.inventory_date = cast({{ dbt.date_trunc('quarter', 'days.inventory_date') | trim }} as date)
            and days.inventory_date > first_movements.first_date
    )

    , daily_changes as (
        select
            changes.inventory_date
            , changes.product_id
            , changes.distribution_center_id
            , bounds.last_date
            , sum(changes.direction) as unit_change
            , sum(changes.direction * coalesce(changes.cost, 0)) as cost_change
            , sum(case when changes.cost is null then changes.direction else 0 end) as uncosted_change
            , sum(changes.recent_change) as recent_change
        from changes
        cross join bounds
        where changes.inventory_date <= bounds.last_date
        group by 1, 2, 3, 4
    )

select
    /* Grain */
    product_id
    , distribution_center_id
    , inventory_date as from_date

    /* Dates */
    , coalesce({{ shift_date('lead(inventory_date) over so_far', -1) }}, last_date) as until_date

    /* Units */
    , cast(sum(unit_change) over so_far as int64) as closing_units
    , cast(sum(uncosted_change) over so_far as int64) as uncosted_units
    , sum(recent_change) over so_far / {{ weeks }} as weekly_sold_units

    /* Money */
    , {{ as_money('sum(cost_change) over so_far') }} as known_cost

from daily_changes
window so_far as (partition by product_id, distribution_center_id order by inventory_date)
