{{ config(materialized='view') }}

with
    order_items as (
        select * from {{ ref('order_items') }}
    )

    , orders as (
        select * from {{ ref('orders') }}
    )

    , customers as (
        select * from {{ ref('customers') }}
    )

    , products as (
        select * from {{ ref('products') }}
    )

select
    /* Grain */
    coalesce(order_items.order_id, orders.order_id) as order_id
    , order_items.order_item_id

    /* Foreign keys */
    , coalesce(order_items.customer_id, orders.customer_id) as customer_id
    , order_items.product_id

    /* Dates */
    , coalesce(order_items.order_date, orders.order_date) as order_date

    /* Attributes */
    , coalesce(customers.country, 'Unknown') as country
    , coalesce(products.category, 'Unknown') as category
    , coalesce(customers.acquisition_channel, 'Unknown') as channel
    , coalesce(products.product_name, 'Unknown') as product_name
    , orders.customer_order_number
    , coalesce(order_items.is_net, false) as is_net_item
    , orders.order_id is not null as has_order

    /* Money */
    , order_items.gross_sales
    , order_items.cancelled_sales
    , order_items.returned_sales
    , order_items.net_sales
    , order_items.cost_of_goods
    , order_items.gross_profit

from order_items
full outer join orders on order_items.order_id = orders.order_id
left join customers on coalesce(order_items.customer_id, orders.customer_id) = customers.customer_id
left join products on order_items.product_id = products.product_id
