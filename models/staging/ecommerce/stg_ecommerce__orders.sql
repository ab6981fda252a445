with
    source as (
        select * from {{ source('ecommerce', 'orders') }}
        where not {{ is_set_aside('order_id') }}
    )

select
    /* Primary key */
    order_id

    /* Foreign keys */
    , user_id as customer_id

    /* Timestamps */
    , cast(created_at as timestamp) as ordered_at
    , cast(shipped_at as timestamp) as shipped_at
    , cast(delivered_at as timestamp) as delivered_at
    , cast(returned_at as timestamp) as returned_at

    /* Attributes */
    , status
    , num_of_item as item_count

from source
