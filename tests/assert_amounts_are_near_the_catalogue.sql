/* Prices and costs do change, so this only warns. Twenty times more or less suggests cents taken for dollars. */
{{ config(severity='warn') }}

with
    order_items as (
        select * from {{ ref('order_items') }}
    )

    , products as (
        select * from {{ ref('products') }}
    )

select
    order_items.order_item_id
    , order_items.sale_price
    , products.retail_price
    , order_items.cost_of_goods
    , products.cost
from order_items
inner join products on order_items.product_id = products.product_id
where
    /* A gift has a price of zero, and a cancelled or returned item a cost of zero. */
    nullif(order_items.sale_price, 0) not between products.retail_price / 20 and products.retail_price * 20
    or nullif(order_items.cost_of_goods, 0) not between products.cost / 20 and products.cost * 20
