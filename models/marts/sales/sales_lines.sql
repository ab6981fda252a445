{{ config(materialized='view') }}

with
    order_lines as (
        select * from {{ ref('order_lines') }}
    )

    , customers as (
        select * from {{ ref('customers') }}
    )

    , products as (
        select * from {{ ref('products') }}
    )

select
    /* Grain */
    order_lines.order_id
    , order_lines.order_item_id

    /* Foreign keys */
    , order_lines.customer_id
    , order_lines.product_id

    /* Dates */
    , order_lines.ordered_date as order_date

    /* Attributes */
    , coalesce(customers.country, 'Unknown') as country
    , coalesce(products.category, 'Unknown') as category
    , coalesce(customers.acquisition_channel, 'Unknown') as channel
    , coalesce(products.product_name, 'Unknown') as product_name
    , order_lines.customer_order_number
    , order_lines.has_item and order_lines.is_net as is_net_item
    , order_lines.has_order

    /* Money */
    , order_lines.gross_sales
    , order_lines.cancelled_sales
    , order_lines.returned_sales
    , order_lines.net_sales
    , order_lines.cost_of_goods
    , order_lines.gross_profit

from order_lines
left join customers on order_lines.customer_id = customers.customer_id
left join products on order_lines.product_id = products.product_id
