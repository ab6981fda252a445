with
    units as (
        select * from {{ ref('stg_ecommerce__inventory_items') }}
    )

    , order_items as (
        select * from {{ ref('order_items') }}
    )

    , today as (
        select * from {{ ref('int_as_of_date') }}
    )

    , sold_units as (
        select
            inventory_item_id
            , product_id
            , sold_at
            , row_number() over (partition by product_id, sold_at order by inventory_item_id) as tie_number
        from units
        where sold_at is not null
    )

    , sales as (
        select
            order_item_id
            , product_id
            , created_at
            , row_number() over (
                partition by product_id, created_at order by listed_inventory_item_id, order_item_id
            ) as tie_number
        from order_items
    )

    , matches as (
        /*
        The unit that an item lists is never the one sold. That one is of the same product, left stock at the item's
        time, and has an id just below the listed one, which settles ties.
        */
        select
            sold_units.inventory_item_id
            , sales.order_item_id
        from sold_units
        inner join sales
            on
                sold_units.product_id = sales.product_id
                and sold_units.sold_at = sales.created_at
                and sold_units.tie_number = sales.tie_number
    )

    , aged_units as (
        select
            units.*
            , coalesce(cast(units.sold_at as date), today.as_of_date) as aged_until_date
        from units
        cross join today
    )

select
    /* Primary key */
    aged_units.inventory_item_id

    /* Foreign keys */
    , aged_units.product_id
    , aged_units.distribution_center_id
    , matches.order_item_id

    /* Timestamps */
    , aged_units.received_at
    , aged_units.sold_at

    /* Attributes */
    , aged_units.sold_at is not null as is_sold
    , case
        when aged_units.aged_until_date < cast(aged_units.received_at as date) then 0
        else {{ dbt.datediff('aged_units.received_at', 'aged_units.aged_until_date', 'day') | trim }}
    end as age_days

    /* Money */
    , aged_units.cost

from aged_units
left join matches on aged_units.inventory_item_id = matches.inventory_item_id
