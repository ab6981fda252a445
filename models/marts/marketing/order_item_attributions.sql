with
    order_items as (
        select * from {{ ref('order_items') }}
    )

    , customers as (
        select * from {{ ref('customers') }}
    )

    , sessions as (
        select * from {{ ref('sessions') }}
    )

    , timeline as (
        /* The source has one purchase session for each item, not for each order, and no key between them. */
        select
            customer_id
            , product_id
            , purchased_at as happened_at
            , null as order_item_id
            , session_id
            , 1 as direction
        from sessions
        where purchased_at is not null

        union all

        select
            customer_id
            , product_id
            , created_at as happened_at
            , order_item_id
            , null as session_id
            , -1 as direction
        from order_items
    )

    , stacked as (
        /* They pair off like brackets: a purchase opens a level, and an item closes the latest that is open. */
        select
            *
            , row_number() over in_order as step
            , sum(direction) over in_order + case when direction = -1 then 1 else 0 end as stack_level
        from timeline
        window in_order as (
            partition by customer_id, product_id
            order by happened_at asc, direction desc, session_id desc, order_item_id asc
        )
    )

    , pairs as (
        select
            order_item_id
            , lag(session_id) over same_level as session_id
            , {{ is_purchase_of('happened_at', 'lag(happened_at) over same_level') }} as is_match
        from stacked
        window same_level as (partition by customer_id, product_id, stack_level order by step)
    )

select
    /* Primary key */
    order_items.order_item_id

    /* Foreign keys */
    , pairs.session_id

    /* Timestamps */
    , order_items.ordered_at

    /* Channels */
    , sessions.channel as session_channel
    , customers.acquisition_channel

    /* Money */
    , order_items.net_sales

from order_items
left join pairs on order_items.order_item_id = pairs.order_item_id and pairs.is_match
left join sessions on pairs.session_id = sessions.session_id
left join customers on order_items.customer_id = customers.customer_id
