{{ config(
    materialized='incremental',
    **by_day('batch_date', days="select batch_date from {{ ref('stg_jaffle_shop__payments') }}")
) }}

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
            , batch_date

            /* Attributes */
            , payment_method
            , status

            /* Money */
            , amount

        from payments
    )

    , hashed as (
        select
            *
            , {{ row_hash('final') }} as _row_hash
        from final
    )

select * from hashed
{% if is_incremental() %}
    where {{ in_changed_partition('hashed') }}
{% endif %}
