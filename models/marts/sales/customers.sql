with
    users as (
        select * from {{ ref('int_users_translated') }}
    )

    , orders as (
        select * from {{ ref('orders') }}
    )

    , scores as (
        select * from {{ ref('customer_scores') }}
    )

    , order_items as (
        select * from {{ ref('order_items') }}
    )

    , channels as (
        select * from {{ ref('seed_channels') }}
    )

    , buyers as (
        select
            customer_id
            , first_ordered_at
            , max(ordered_at) as last_ordered_at
            , count(*) as order_count
            , count(case when is_net then 1 end) as net_order_count
        from orders
        group by 1, 2
    )

    , totals as (
        select
            users.customer_id
            , {{ sum_money_columns('order_items') }}
        from users
        left join order_items on users.customer_id = order_items.customer_id
        group by 1
    )

select
    /* Primary key */
    users.customer_id

    /* Timestamps */
    , users.signed_up_at
    , buyers.first_ordered_at
    , buyers.last_ordered_at
    , {{ business_date('users.signed_up_at') }} as signed_up_date

    /* Attributes */
    , users.age
    , users.gender
    , users.country
    , coalesce(channels.channel, 'Other') as acquisition_channel

    /* Counts */
    , coalesce(buyers.order_count, 0) as order_count
    , coalesce(buyers.net_order_count, 0) as net_order_count

    /* Money */
    , totals.gross_sales
    , totals.cancelled_sales
    , totals.returned_sales
    , totals.net_sales
    , totals.cost_of_goods
    , totals.gross_profit
    , totals.net_sales as lifetime_value

    /* Segmentation */
    , scores.days_since_last_order
    , scores.recency_score
    , scores.frequency_score
    , scores.monetary_score
    , coalesce(scores.segment, 'Prospect') as segment

from users
inner join totals on users.customer_id = totals.customer_id
left join buyers on users.customer_id = buyers.customer_id
left join scores on users.customer_id = scores.customer_id
left join channels on users.traffic_source = channels.traffic_source
