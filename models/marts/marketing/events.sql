{{ config(
    materialized='view' if var('sandbox') else 'incremental',
    cluster_by=['event_type', 'customer_id'],
    **by_day(
        'event_date',
        days="select event_date from {{ ref('stg_ecommerce__events') }}",
        grain=events_partition_grain(),
        rebuild=source_is_regenerated(),
        compare_days=var('events_compare_days', none)
    )
) }}

with
    events as (
        select * from {{ ref('stg_ecommerce__events') }}
    )

    , final as (
        select
            /* Primary key */
            event_id

            /* Foreign keys */
            , session_id
            , customer_id
            , product_id

            /* Timestamps */
            , occurred_at
            , event_date

            /* Attributes */
            , sequence_number
            , event_type
            , traffic_source
            , browser
            , uri

        from events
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
