with
    orders as (
        select * from {{ ref('int_orders_with_first_order') }}
    )

    , order_items as (
        select * from {{ ref('order_items') }}
    )

    , order_totals as (
        select
            orders.order_id
            , {{ dbt.bool_or('order_items.is_net') | trim }} as has_net_item
            , {{ sum_money_columns('order_items') }}
        from orders
        left join order_items on orders.order_id = order_items.order_id
        group by 1
    )

select
    /* Primary key */
    orders.order_id

    /* Foreign keys */
    , orders.customer_id

    /* Timestamps */
    , orders.ordered_at
    , orders.shipped_at
    , orders.delivered_at
    , orders.returned_at
    , orders.first_ordered_at
    , {{ business_date('orders.ordered_at') }} as order_date

    /* Attributes */
    , orders.status
    , coalesce(order_totals.has_net_item, {{ is_net('orders.status') }}) as is_net
    , orders.item_count
    , orders.customer_order_number
    , orders.days_since_first_order

    /* Money */
    , order_totals.gross_sales
    , order_totals.cancelled_sales
    , order_totals.returned_sales
    , order_totals.net_sales
    , order_totals.cost_of_goods
    , order_totals.gross_profit

from orders
inner join order_totals on orders.order_id = order_totals.order_id
