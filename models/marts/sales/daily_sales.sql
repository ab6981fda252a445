with
    orders as (
        select * from {{ ref('orders') }}
    )

    , order_items as (
        select * from {{ ref('order_items') }}
    )

    , daily_orders as (
        select
            order_date as sales_date
            , count(*) as order_count
            , count(case when is_net then 1 end) as net_order_count
            , count(case when customer_order_number = 1 then 1 end) as new_customer_count
        from orders
        group by 1
    )

    , active_days as (
        select sales_date from daily_orders
        union all
        select order_date as sales_date from order_items
    )

    , days as (
        {{ select_calendar('active_days', 'sales_date') }}
    )

    , daily_money as (
        /* From the items, not the orders, so that an item whose order is missing still counts. */
        select
            days.sales_date
            , {{ sum_money_columns('order_items') }}
        from days
        left join order_items on days.sales_date = order_items.order_date
        group by 1
    )

    , last_day as (
        select max(sales_date) as sales_date from days
    )

    , returned_items as (
        select
            returned_date
            , returned_sales
        from order_items
        where returned_date is not null
    )

    , daily_refunds as (
        /* What came back after the last sale has no day here yet, so the last row holds it apart. */
        select
            least(returned_items.returned_date, last_day.sales_date) as sales_date
            , sum(case when returned_items.returned_date <= last_day.sales_date then returned_items.returned_sales end)
                as refunds
            , sum(case when returned_items.returned_date > last_day.sales_date then returned_items.returned_sales end)
                as later_refunds
        from returned_items
        cross join last_day
        group by 1
    )

select
    /* Primary key */
    daily_money.sales_date

    /* Counts */
    , coalesce(daily_orders.order_count, 0) as order_count
    , coalesce(daily_orders.net_order_count, 0) as net_order_count
    , coalesce(daily_orders.new_customer_count, 0) as new_customer_count

    /* Money */
    , daily_money.gross_sales
    , daily_money.cancelled_sales
    , daily_money.returned_sales
    , daily_money.net_sales
    , daily_money.cost_of_goods
    , daily_money.gross_profit
    , {{ as_money('coalesce(daily_refunds.refunds, 0)') }} as refunds
    , {{ as_money('coalesce(daily_refunds.later_refunds, 0)') }} as later_refunds

from daily_money
left join daily_orders on daily_money.sales_date = daily_orders.sales_date
left join daily_refunds on daily_money.sales_date = daily_refunds.sales_date
