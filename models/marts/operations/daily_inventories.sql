with
    units as (
        select * from {{ ref('inventory_items') }}
    )

    , movements as (
        {{ select_stock_movements('units') }}
    )

    , daily_movements as (
        select
            inventory_date
            , distribution_center_id
            , count(case when direction = 1 then 1 end) as received_units
            , count(case when direction = -1 then 1 end) as sold_units
            , sum(direction * cost) as cost_change
            , sum(case when cost is null then direction end) as uncosted_change
        from movements
        group by 1, 2
    )

    , days as (
        {{ select_calendar('daily_movements', 'inventory_date') }}
    )

    , centers as (
        select distinct distribution_center_id from daily_movements
    )

    , center_days as (
        select
            days.inventory_date
            , centers.distribution_center_id
            , coalesce(daily_movements.received_units, 0) as received_units
            , coalesce(daily_movements.sold_units, 0) as sold_units
            , coalesce(daily_movements.cost_change, 0) as cost_change
            , coalesce(daily_movements.uncosted_change, 0) as uncosted_change
        from days
        cross join centers
        left join daily_movements
            on
                days.inventory_date = daily_movements.inventory_date
                and centers.distribution_center_id = daily_movements.distribution_center_id
    )

    , balances as (
        select
            *
            , cast(sum(received_units - sold_units) over so_far as int64) as closing_units
            , sum(cost_change) over so_far as known_cost
            , sum(uncosted_change) over so_far as uncosted_units
        from center_days
        window so_far as (partition by distribution_center_id order by inventory_date)
    )

select
    /* Grain */
    inventory_date
    , distribution_center_id

    /* Units */
    , closing_units - received_units + sold_units as opening_units
    , received_units
    , sold_units
    , closing_units

    /* Money */
    , {{ as_money('case when uncosted_units = 0 then known_cost end') }} as closing_cost

from balances
