with
    products as (
        select * from {{ ref('stg_ecommerce__products') }}
    )

select
    product_id
    , distribution_center_id
    , product_name
    , brand
    , category
    , department
    , sku
    , retail_price
    , cost
from products
