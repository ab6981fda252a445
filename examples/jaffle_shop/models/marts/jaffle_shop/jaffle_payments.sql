{{ config(materialized='incremental', **by_day('batch_date')) }}

/*
A failing reference test skips only the models that depend on both of its tables.
depends_on: {{ ref('stg_jaffle_shop__orders') }}
*/

with
    payments as (
        select * from {{ ref('stg_jaffle_shop__payments') }}
    )

    , final as (
        select
            /* Primary key */
            payment_id

            /* Foreign keys */
            , order_id

            /* Timestamps */
            , _batched_at
            , cast(_batched_at as date) as batch_date

            /* Attributes */
            , payment_method
            , status

            /* Money */
            , amount

        from payments
    )

select
    *
    , {{ row_hash('final') }} as _row_hash
from final
{{ where_day_changed() }}
