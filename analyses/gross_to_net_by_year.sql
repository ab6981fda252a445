/* How much of what is ordered each year is kept, and what it earns. */
with
    daily_sales as (
        select * from {{ ref('daily_sales') }}
    )

    , yearly_sales as (
        select
            extract(year from daily_sales.sales_date) as sales_year
            , {{ sum_money_columns('daily_sales') }}
        from daily_sales
        group by 1
    )

select
    *
    , round(net_sales / nullif(gross_sales, 0), 4) as kept_share
    , round(gross_profit / nullif(net_sales, 0), 4) as gross_margin
from yearly_sales
order by 1
