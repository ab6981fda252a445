with
    orders as (
        select * from {{ ref('orders') }}
    )

    , today as (
        select * from {{ ref('int_as_of_date') }}
    )

    , buyers as (
        select
            orders.customer_id
            , min({{ dbt.datediff('orders.order_date', 'today.as_of_date', 'day') | trim }}) as days_since_last_order
            , count(*) as order_count
            , sum(orders.net_sales) as net_sales
        from orders
        cross join today
        where orders.order_date <= today.as_of_date
        group by 1
    )

    , scored as (
        /* By rank, not ntile, which would split equal values between scores. */
        select
            *
            , {{ quintile_score('-days_since_last_order') }} as recency_score
            , {{ quintile_score('order_count') }} as frequency_score
            , {{ quintile_score('net_sales') }} as monetary_score
        from buyers
    )

select
    /* Primary key */
    customer_id

    /* Segmentation */
    , days_since_last_order
    , recency_score
    , frequency_score
    , monetary_score
    , case
        when recency_score >= 4 and frequency_score >= 3 and monetary_score >= 4 then 'Champion'
        when recency_score >= 3 and frequency_score >= 3 then 'Loyal'
        when recency_score >= 4 then 'Recent'
        when recency_score = 3 then 'Occasional'
        when frequency_score >= 3 or monetary_score >= 4 then 'At risk'
        else 'Lapsed'
    end as segment

from scored
