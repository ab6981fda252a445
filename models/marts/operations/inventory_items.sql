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

    , dated_units as (
        select
            *
            , {{ business_date('received_at') }} as received_date
            , {{ business_date('sold_at') }} as sold_date
        from units
    )

select
    /* Primary key */
    dated_units.inventory_item_id

    /* Foreign keys */
    , dated_units.product_id
    , dated_units.distribution_center_id
    , matches.order_item_id

    /* Timestamps */
    , dated_units.received_at
    , dated_units.sold_at
    , dated_units.received_date
    , dated_units.sold_date

    /* Attributes */
    , dated_units.sold_at is not null as is_sold
    , case
        when coalesce(dated_units.sold_date, today.as_of_date) < dated_units.received_date then 0
        else {{ dbt.datediff('received_date', 'coalesce(sold_date, as_of_date)', 'day') | trim }}
    end as age_days

    /* Money */
    , dated_units.cost

from dated_units
cross join today
left join matches on dated_units.inventory_item_id = matches.inventory_item_id
