with
    order_items as (
        select * from {{ ref('stg_ecommerce__order_items') }}
    )

    , orders as (
        select * from {{ ref('stg_ecommerce__orders') }}
    )

    , units as (
        select * from {{ ref('stg_ecommerce__inventory_items') }}
    )

    , products as (
        select * from {{ ref('stg_ecommerce__products') }}
    )

    , stocked as (
        select
            order_items.order_item_id
            , order_items.order_id
            , order_items.customer_id
            , order_items.product_id
            , order_items.listed_inventory_item_id
            , order_items.created_at
            , order_items.shipped_at
            , order_items.delivered_at
            , order_items.returned_at
            , order_items.status
            , order_items.sale_price

            /* An item's own time is up to four days off its order's, so it only stands in for a missing order. */
            , coalesce(orders.ordered_at, order_items.created_at) as ordered_at

            /* A unit keeps the cost and center of its day. The product has today's, so it only stands in too. */
            , case when units.product_id is null then products.cost else units.cost end as unit_cost
            , coalesce(units.distribution_center_id, products.distribution_center_id) as distribution_center_id
        from order_items
        left join orders on order_items.order_id = orders.order_id
        left join units
            on
                order_items.listed_inventory_item_id = units.inventory_item_id
                and order_items.product_id = units.product_id
        left join products on order_items.product_id = products.product_id
    )

    , priced as (
        /* The one definition of the money columns. An item of a missing product stays, at an unknown cost. */
        select
            *
            , sale_price as gross_sales
            , case when status = 'Cancelled' then sale_price else 0 end as cancelled_sales
            , case when status = 'Returned' then sale_price else 0 end as returned_sales
            , case when {{ is_net('status') }} then sale_price else 0 end as net_sales
            , case when {{ is_net('status') }} then unit_cost else 0 end as cost_of_goods
        from stocked
    )

select
    *
    , {{ as_money('net_sales - cost_of_goods') }} as gross_profit
from priced
