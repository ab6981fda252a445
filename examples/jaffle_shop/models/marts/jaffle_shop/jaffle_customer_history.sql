with
    versions as (
        {{ select_versions(ref('jaffle_customers_snapshot')) }}
    )

select
    /* Primary key */
    {{ version_id('customer_id') }} as customer_version_id

    /* Foreign keys */
    , customer_id

    /* History */
    , {{ history_columns() }}

    /* Attributes */
    , first_name
    , last_name

from versions
