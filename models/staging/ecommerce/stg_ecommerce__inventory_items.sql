with
    source as (
        select * from {{ source('ecommerce', 'inventory_items') }}
        where not {{ is_set_aside('inventory_item_id', 'id') }}
    )

/* The copied product columns are three quarters of this table's bytes. They are read from products instead. */
select
    /* Primary key */
    id as inventory_item_id

    /* Foreign keys */
    , product_id
    , product_distribution_center_id as distribution_center_id

    /* Timestamps */
    , cast(created_at as timestamp) as received_at
    , cast(sold_at as timestamp) as sold_at

    /* Money */
    , {{ to_money('cost') }} as cost

from source
