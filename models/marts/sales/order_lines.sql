{{ config(materialized='view') }}

with
    order_items as (
        select * from {{ ref('order_items') }}
    )

    , orders as (
        select * from {{ ref('orders') }}
    )

    , attributions as (
        select * from {{ ref('order_item_attributions') }}
    )

select
    /* Grain */
    coalesce(order_items.order_id, orders.order_id) as order_id
    , order_items.order_item_id

    /* Foreign keys */
    , coalesce(order_items.customer_id, orders.customer_id) as customer_id
    , order_items.product_id
    , order_items.distribution_center_id

    /* Dates */
    , coalesce(order_items.order_date, orders.order_date) as ordered_date
    , order_items.returned_date

    /* Attributes */
    , order_items.status as item_status
    , orders.status as order_status
    , orders.customer_order_number
    , attributions.session_channel
    , coalesce(order_items.is_net, orders.is_net) as is_net
    , order_items.delivered_at is not null as is_delivered
    , orders.order_id is not null as has_order
    , order_items.order_item_id is not null as has_item

    /* Money. An order with no items has zeros. */
    , coalesce(order_items.gross_sales, orders.gross_sales) as gross_sales
    , coalesce(order_items.cancelled_sales, orders.cancelled_sales) as cancelled_sales
    , coalesce(order_items.returned_sales, orders.returned_sales) as returned_sales
    , coalesce(order_items.net_sales, orders.net_sales) as net_sales
    , case when order_items.order_item_id is null then orders.cost_of_goods else order_items.cost_of_goods end
        as cost_of_goods
    , case when order_items.order_item_id is null then orders.gross_profit else order_items.gross_profit end
        as gross_profit

from order_items
full outer join orders on order_items.order_id = orders.order_id
left join attributions on order_items.order_item_id = attributions.order_item_id
