/* Of the customers whom each channel brought, how many order again within a year. Newer ones are left out. */
with
    customers as (
        select * from {{ ref('customers') }}
    )

    , second_orders as (
        select * from {{ ref('orders') }}
        where customer_order_number = 2
    )

    , today as (
        select * from {{ ref('int_as_of_date') }}
    )

    , channels as (
        select
            customers.acquisition_channel
            , count(*) as customer_count
            , count(case when second_orders.days_since_first_order < 365 then 1 end) as retained_count
        from customers
        cross join today
        left join second_orders on customers.customer_id = second_orders.customer_id
        where {{ dbt.datediff(business_date('customers.first_ordered_at'), 'today.as_of_date', 'day') | trim }} > 365
        group by 1
    )

select
    *
    , round(retained_count / customer_count, 4) as retention_rate
from channels
order by 1
