with
    events as (
        /* Times tie, so the sequence comes first. Where that is missing or ties too, the time decides. */
        select
            *
            , coalesce(sequence_number, 0) as step
            , coalesce({{ seconds_between("timestamp '1970-01-01'", 'occurred_at') }}, 0) as moment
        from {{ ref('events') }}
    )

    , channels as (
        select * from {{ ref('seed_channels') }}
    )

    , sessions as (
        /* Two in five signed-in sessions cross midnight, so they are never cut by day. */
        select
            session_id
            , coalesce(max(case when event_type = 'purchase' then customer_id end), max(customer_id)) as customer_id
            , {{ first_by('product_id', '-step, -moment') }} as product_id
            , min(occurred_at) as started_at
            , max(occurred_at) as ended_at
            , max(case when event_type = 'purchase' then occurred_at end) as purchased_at
            , {{ first_by('traffic_source', 'step, moment') }} as traffic_source
            , {{ first_by('browser', 'step, moment') }} as browser
            , count(*) as event_count
            , {{ dbt.bool_or("event_type = 'product'") | trim }} as has_product_view
            , {{ dbt.bool_or("event_type = 'cart'") | trim }} as has_cart
            , {{ dbt.bool_or("event_type = 'purchase'") | trim }} as has_purchase
        from events
        group by 1
    )

select
    /* Primary key */
    sessions.session_id

    /* Foreign keys */
    , sessions.customer_id
    , sessions.product_id

    /* Timestamps */
    , sessions.started_at
    , sessions.ended_at
    , sessions.purchased_at
    , {{ business_date('sessions.started_at') }} as session_date

    /* Attributes */
    , sessions.traffic_source
    , coalesce(channels.channel, 'Other') as channel
    , sessions.browser

    /* Behaviour */
    , sessions.event_count
    , coalesce(sessions.has_product_view, false) as has_product_view
    , coalesce(sessions.has_cart, false) as has_cart
    , coalesce(sessions.has_purchase, false) as has_purchase

from sessions
left join channels on sessions.traffic_source = channels.traffic_source
