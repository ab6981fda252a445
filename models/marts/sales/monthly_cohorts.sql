with
    orders as (
        select * from {{ ref('orders') }}
    )

    , cohort_orders as (
        select
            customer_id
            , net_sales
            , {{ month_of(business_date('first_ordered_at')) }} as cohort_month
            , {{ month_of('order_date') }} as activity_month
        from orders
    )

    , activity as (
        select
            cohort_month
            , activity_month
            , count(distinct customer_id) as active_customer_count
            , sum(net_sales) as net_sales
        from cohort_orders
        group by 1, 2
    )

    , cohorts as (
        /* Everybody is active in the month of their first order. */
        select
            cohort_month
            , active_customer_count as cohort_size
        from activity
        where cohort_month = activity_month
    )

    , months as (
        {{ select_calendar('activity', 'activity_month', step='month') }}
    )

    , cohort_months as (
        select
            cohorts.cohort_month
            , months.activity_month
            , cohorts.cohort_size
            , coalesce(activity.active_customer_count, 0) as active_customer_count
            , coalesce(activity.net_sales, 0) as net_sales
        from cohorts
        cross join months
        left join activity
            on cohorts.cohort_month = activity.cohort_month and months.activity_month = activity.activity_month
        where months.activity_month >= cohorts.cohort_month
    )

select
    /* Grain */
    cohort_month
    , {{ dbt.datediff('cohort_month', 'activity_month', 'month') | trim }} as months_since_first_order

    /* Dates */
    , activity_month

    /* Retention */
    , cohort_size
    , active_customer_count
    , active_customer_count / cohort_size as retention_rate

    /* Money */
    , {{ as_money('net_sales') }} as net_sales
    , {{ as_money('sum(net_sales) over (partition by cohort_month order by activity_month)') }} as cumulative_net_sales

from cohort_months
