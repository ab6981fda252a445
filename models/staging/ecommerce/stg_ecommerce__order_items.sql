with
    source as (
        select * from {{ source('ecommerce', 'order_items') }}
        where not {{ is_set_aside('order_item_id', 'id') }} and not {{ is_set_aside('order_id') }}
    )

select
    /* Primary key */
    id as order_item_id

    /* Foreign keys */
    , order_id
    , user_id as customer_id
    , product_id
    , inventory_item_id as listed_inventory_item_id

    /* Timestamps */
    , cast(created_at as timestamp) as created_at
    , cast(shipped_at as timestamp) as shipped_at
    , cast(delivered_at as timestamp) as delivered_at
    , cast(returned_at as timestamp) as returned_at

    /* Attributes */
    , status

    /* Money */
    , {{ to_money('sale_price') }} as sale_price

from source
