with
    orders as (
        select * from {{ ref('stg_jaffle_shop__orders') }}
    )

    , payments as (
        select * from {{ ref('stg_jaffle_shop__payments') }}
    )

    , order_payments as (
        select
            order_id
            {%- for method in var('payment_methods') %}
                , sum(case when payment_method = '{{ method }}' then amount end) as {{ method }}_amount
            {%- endfor %}
            , sum(amount) as amount
        from payments
        where status = 'success'
        group by 1
    )

select
    /* Primary key */
    orders.order_id

    /* Foreign keys */
    , orders.customer_id

    /* Timestamps */
    , orders.order_date

    /* Attributes */
    , orders.status

    /* Money */
    {%- for method in var('payment_methods') %}
        , {{ as_money('coalesce(order_payments.' ~ method ~ '_amount, 0)') }} as {{ method }}_amount
    {%- endfor %}
    , {{ as_money('coalesce(order_payments.amount, 0)') }} as amount

from orders
left join order_payments on orders.order_id = order_payments.order_id
