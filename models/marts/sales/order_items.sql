with
    order_items as (
        select * from {{ ref('int_order_items_priced') }}
    )

select
    /* Primary key */
    order_item_id

    /* Foreign keys */
    , order_id
    , customer_id
    , product_id
    , distribution_center_id
    , listed_inventory_item_id

    /* Timestamps */
    , ordered_at
    , created_at
    , shipped_at
    , delivered_at
    , returned_at
    , {{ business_date('ordered_at') }} as order_date
    , {{ business_date('returned_at') }} as returned_date

    /* Attributes */
    , status
    , {{ is_net('status') }} as is_net

    /* Money */
    , sale_price
    , gross_sales
    , cancelled_sales
    , returned_sales
    , net_sales
    , cost_of_goods
    , gross_profit

from order_items
