with
    orders as (
        select * from {{ ref('stg_ecommerce__orders') }}
    )

    , order_items as (
        select * from {{ ref('stg_ecommerce__order_items') }}
    )

    , compared as (
        /* Another customer's item is from another day's data, which assert_orders_match_their_items reports. */
        select
            orders.order_id
            , min(order_items.shipped_at) < orders.ordered_at as ships_before_it_was_placed
            , orders.status = 'Cancelled'
            and count(case when {{ is_net('order_items.status') }} then 1 end) > 0 as is_cancelled_but_an_item_is_sold
            , (orders.status = 'Returned' or orders.returned_at is not null)
            and count(case when order_items.status != 'Returned' then 1 end) = orders.item_count
                as came_back_but_no_item_did
        from orders
        inner join order_items
            on orders.order_id = order_items.order_id and orders.customer_id = order_items.customer_id
        group by orders.order_id, orders.ordered_at, orders.returned_at, orders.status, orders.item_count
    )

select * from compared
where ships_before_it_was_placed or is_cancelled_but_an_item_is_sold or came_back_but_no_item_did
