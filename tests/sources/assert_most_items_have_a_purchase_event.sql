/* At night, order_item_attributions_mostly_have_a_session finds the same fault for an eighth of the bytes. */
{{ config(severity=reference_severity(), tags=['not_nightly']) }}

with
    order_items as (
        select * from {{ ref('stg_ecommerce__order_items') }}
    )

    , purchases as (
        select * from {{ ref('stg_ecommerce__events') }}
        where event_type = 'purchase'
    )

    , timeline as (
        select
            order_item_id
            , customer_id
            , created_at as happened_at
            , null as purchased_at
        from order_items

        union all

        select
            null as order_item_id
            , customer_id
            , occurred_at as happened_at
            , occurred_at as purchased_at
        from purchases
    )

    , matches as (
        /* Only the latest purchase before each item is looked at. A join would pair all of one customer's rows. */
        select
            order_item_id
            , {{ is_purchase_of('happened_at', 'max(purchased_at) over so_far') }} as has_purchase
        from timeline
        window so_far as (partition by customer_id order by happened_at)
    )

    , shares as (
        select
            *
            , avg(case when has_purchase then 0 else 1 end) over () as unmatched_share
        from matches
        where order_item_id is not null
    )

/* Tracking may miss a few purchases. When it misses most, the two tables are from different days. */
select
    order_item_id
    , unmatched_share
from shares
where has_purchase is not true and unmatched_share > 0.5
