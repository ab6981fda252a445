with
    versions as (
        {{ select_versions(ref('jaffle_orders_snapshot')) }}
    )

select
    /* Primary key */
    {{ version_id('order_id') }} as order_version_id

    /* Foreign keys */
    , order_id
    , customer_id

    /* History */
    , {{ history_columns() }}

    /* Attributes */
    , order_date
    , status

from versions
