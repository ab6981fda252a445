with
    source as (
        select * from {{ source('ecommerce', 'products') }}
        where not {{ is_set_aside('product_id', 'id') }}
    )

select
    /* Primary key */
    id as product_id

    /* Foreign keys */
    , distribution_center_id

    /* Attributes */
    , nullif(trim(name), '') as product_name
    , nullif(trim(brand), '') as brand
    , nullif(trim(category), '') as category
    , nullif(trim(department), '') as department
    , sku

    /* Money */
    , {{ to_money('retail_price') }} as retail_price
    , {{ to_money('cost') }} as cost

from source
