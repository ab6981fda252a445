with
    order_items as (
        select * from {{ ref('order_items') }}
    )

    , orders as (
        select * from {{ ref('orders') }}
    )

    , centers as (
        select * from {{ ref('distribution_centers') }}
    )

    , users as (
        select * from {{ ref('stg_ecommerce__users') }}
    )

select
    /* Primary key */
    order_items.order_item_id

    /* Foreign keys */
    , order_items.order_id
    , order_items.customer_id
    , order_items.product_id
    , order_items.distribution_center_id

    /* Timestamps */
    , order_items.shipped_at
    , order_items.delivered_at
    , {{ business_date('order_items.shipped_at') }} as shipped_date
    , {{ business_date('order_items.delivered_at') }} as delivered_date

    /* Durations. From the order's time: by its own, three items in ten would ship before they exist. */
    , {{ seconds_between('orders.ordered_at', 'order_items.shipped_at') }} / 3600 as hours_to_ship
    , {{ seconds_between('order_items.shipped_at', 'order_items.delivered_at') }} / 3600 as hours_to_deliver

    /* To the region, because exact distances from three centers would give a home away. */
    , round(
        {{ great_circle_km('centers.latitude', 'centers.longitude',
            'users.region_latitude', 'users.region_longitude') }}
    ) as distance_km

from order_items
left join orders on order_items.order_id = orders.order_id
left join centers on order_items.distribution_center_id = centers.distribution_center_id
left join users on order_items.customer_id = users.customer_id
where order_items.shipped_at is not null
