{{ config(materialized='view') }}

with
    products as (
        select * from {{ ref('products') }}
    )

select
    /* Primary key */
    product_id

    /* Attributes */
    , product_name
    , brand
    , category
    , department

from products
