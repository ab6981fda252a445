{{ config(severity=reference_severity()) }}

with
    order_items as (
        select * from {{ ref('stg_ecommerce__order_items') }}
    )

    , purchases as (
        select * from {{ ref('stg_ecommerce__events') }}
        where event_type = 'purchase'
    )

    , matches as (
        select
            order_items.order_item_id
            , count(purchases.customer_id) as purchase_count
        from order_items
        left join purchases
            on
                order_items.customer_id = purchases.customer_id
                and {{ is_purchase_of('order_items.created_at', 'purchases.occurred_at') }}
        group by 1
    )

    , shares as (
        select
            *
            , avg(case when purchase_count = 0 then 1 else 0 end) over () as unmatched_share
        from matches
    )

/* Tracking may miss a few purchases. When it misses most, the two tables are from different days. */
select
    order_item_id
    , unmatched_share
from shares
where purchase_count = 0 and unmatched_share > 0.5
