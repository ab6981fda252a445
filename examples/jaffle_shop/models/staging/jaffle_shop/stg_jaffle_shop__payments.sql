with
    source as (
        {% if var('jaffle_shop_sample') -%}
            select * from {{ ref('seed_jaffle_shop_payments') }}
        {%- else -%}
            select * from {{ source('jaffle_shop', 'payments') }}
        {%- endif %}
    )

select
    /* Primary key */
    id as payment_id

    /* Foreign keys */
    , order_id

    /* Timestamps */
    , cast(_batched_at as timestamp) as _batched_at
    , cast(_batched_at as date) as batch_date

    /* Attributes */
    , payment_method
    , coalesce(status, 'success') as status

    /* Money. Dividing by 100 would pass through a float on DuckDB. */
    , {{ as_money('amount * ' ~ as_money('0.01')) }} as amount

from source
