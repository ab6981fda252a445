with
    source as (
        select * from {{ source('ecommerce', 'events') }}
        where not {{ is_set_aside('event_id', 'id') }}
    )

    , cleaned as (
        select
            *
            , lower(trim(event_type)) as page_type

            /* A query string or a fragment can hold anything about a person, and an @ marks an e-mail address. */
            , regexp_replace(uri, '(?s)([?#]|[^/?#]*(@|%40)).*', '') as page_path
        from source
    )

select
    /* Primary key */
    id as event_id

    /* Foreign keys */
    , case when ltrim(session_id) != '' then session_id end as session_id
    , user_id as customer_id
    , case
        when page_type = 'product' and starts_with(page_path, '/product/')
            then {{ dbt.safe_cast("regexp_extract(rtrim(substr(page_path, 10), '/'), '^[0-9]+$')", 'int64') }}
    end as product_id

    /* Timestamps */
    , cast(created_at as timestamp) as occurred_at
    , cast(created_at as date) as event_date

    /* Attributes */
    , sequence_number
    , page_type as event_type
    , trim(traffic_source) as traffic_source
    , browser
    , page_path as uri

from cleaned
