{{ config(materialized='view') }}

with
    sales_lines as (
        select * from {{ ref('sales_lines') }}
    )

    , periods as (
        select * from {{ ref('reporting_periods') }}
    )

    , period_lines as (
        select
            periods.*
            , sales_lines.*
        from periods
        cross join sales_lines
        where sales_lines.order_date between periods.first_date and periods.last_date
    )

    , choices as (
        {{ with_totals('period_lines',
            {'country': 'All countries', 'category': 'All categories', 'channel': 'All channels'}) }}
    )

    , totals as (
        select
            choices.period_choice
            , choices.comparison
            , choices.country_choice
            , choices.category_choice
            , choices.channel_choice
            , choices.first_date
            , choices.is_trend_month
            , {{ sum_money_columns('choices') }}
            , sum(case when choices.customer_order_number = 1 then choices.net_sales else 0 end) as new_sales
            , sum(case when choices.customer_order_number > 1 then choices.net_sales else 0 end) as returning_sales
            , count(distinct case when choices.has_order then choices.order_id end) as order_count
            , count(distinct case when choices.is_net_item then choices.order_id end) as orders_in_net_sales
            , count(distinct case when choices.has_order then choices.customer_id end) as ordering_customers
            , count(distinct case when choices.customer_order_number = 1 then choices.customer_id end) as new_customers
            , count(distinct case when choices.customer_order_number > 1 then choices.customer_id end)
                as repeat_customers
        from choices
        group by 1, 2, 3, 4, 5, 6, 7
    )

select
    /* Grain */
    period_choice
    , comparison
    , country_choice
    , category_choice
    , channel_choice

    /* Period */
    , first_date
    , is_trend_month

    /* Counts */
    , order_count
    , ordering_customers
    , new_customers

    /* Money */
    , gross_sales
    , cancelled_sales
    , returned_sales
    , net_sales
    , cost_of_goods
    , gross_profit
    , {{ as_money('new_sales') }} as new_customer_net_sales
    , {{ as_money('returning_sales') }} as returning_customer_net_sales

    /* Ratios */
    , {{ ratio('gross_profit', 'net_sales') }} as gross_margin
    , {{ ratio('net_sales', 'orders_in_net_sales') }} as average_order_value
    , {{ ratio('net_sales', 'ordering_customers') }} as net_sales_per_customer
    , {{ ratio('repeat_customers', 'ordering_customers') }} as repeat_rate

from totals
