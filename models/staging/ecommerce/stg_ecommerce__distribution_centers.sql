with
    source as (
        select * from {{ source('ecommerce', 'distribution_centers') }}
        where not {{ is_set_aside('distribution_center_id', 'id') }}
    )

select
    /* Primary key */
    id as distribution_center_id

    /* Attributes. Six decimals are about 10 cm: anything finer is float noise, which history must not record. */
    , trim(name) as distribution_center_name
    , round(latitude, 6) as latitude
    , round(longitude, 6) as longitude

from source
