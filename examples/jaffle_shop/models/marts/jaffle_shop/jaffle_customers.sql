with
    customers as (
        select * from {{ ref('stg_jaffle_shop__customers') }}
    )

    , orders as (
        select * from {{ ref('jaffle_orders') }}
    )

    , customer_orders as (
        select
            customer_id
            , min(order_date) as first_order_date
            , max(order_date) as latest_order_date
            , count(*) as order_count
            , sum(amount) as lifetime_value
        from orders
        group by 1
    )

select
    /* Primary key */
    customers.customer_id

    /* Timestamps */
    , customer_orders.first_order_date
    , customer_orders.latest_order_date

    /* Attributes */
    , customers.first_name
    , customers.last_name

    /* Metrics */
    , cast(coalesce(customer_orders.order_count, 0) as int64) as order_count
    , {{ as_money('coalesce(customer_orders.lifetime_value, 0)') }} as lifetime_value

from customers
left join customer_orders on customers.customer_id = customer_orders.customer_id
