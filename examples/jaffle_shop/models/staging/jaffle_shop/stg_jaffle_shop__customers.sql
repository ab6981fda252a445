with
    source as (
        {% if var('jaffle_shop_sample') -%}
            select * from {{ ref('seed_jaffle_shop_customers') }}
        {%- else -%}
            select * from {{ source('jaffle_shop', 'customers') }}
        {%- endif %}
    )

select
    /* Primary key */
    id as customer_id

    /* Attributes */
    , first_name
    , last_name

from source
