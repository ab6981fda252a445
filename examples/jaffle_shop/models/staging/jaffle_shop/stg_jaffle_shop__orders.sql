with
    source as (
        {% if var('jaffle_shop_sample') -%}
            select * from {{ ref('seed_jaffle_shop_orders') }}
        {%- else -%}
            select * from {{ source('jaffle_shop', 'orders') }}
        {%- endif %}
    )

select
    /* Primary key */
    id as order_id

    /* Foreign keys */
    , user_id as customer_id

    /* Timestamps */
    , order_date
    , coalesce(cast(updated_at as timestamp), cast(order_date as timestamp)) as updated_at

    /* Attributes */
    , status

from source
