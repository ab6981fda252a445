/*
Why net sales changed from each month to the next. The three parts add up to the change, to the cent.
- Volume: more or fewer units, at last month's average price. After a month with no sales, it is the whole change.
- Price: this month's units of the products sold in both months, times the change in each one's average price.
- Mix: the rest, which is a shift toward dearer or cheaper products, new ones included.
*/
with
    product_months as (
        select
            {{ month_of('ordered_date') }} as sales_month
            , product_id
            , count(*) as units
            , sum(net_sales) as net_sales
        from {{ ref('order_lines') }}
        where has_item and is_net
        group by 1, 2
    )

    , months as (
        {{ select_calendar('product_months', 'sales_month', step='month') }}
    )

    , totals as (
        select
            months.sales_month
            , coalesce(sum(later.units), 0) as units
            , coalesce(sum(later.net_sales), 0) as net_sales
            , coalesce(sum(later.net_sales - later.units * earlier.net_sales / earlier.units), 0) as price_effect
        from months
        left join product_months as later on months.sales_month = later.sales_month
        left join product_months as earlier
            on
                later.product_id = earlier.product_id
                and earlier.sales_month = {{ shift_date('later.sales_month', -1, 'month') }}
        group by 1
    )

    , compared as (
        select
            *
            , lag(units) over (order by sales_month) as earlier_units
            , lag(net_sales) over (order by sales_month) as earlier_sales
        from totals
    )

    , effects as (
        select
            sales_month
            , net_sales
            , net_sales - earlier_sales as net_sales_change
            , {{ to_money('coalesce((units - earlier_units) * earlier_sales / nullif(earlier_units, 0), net_sales)') }}
                as volume_effect
            , {{ to_money('price_effect') }} as price_effect
        from compared
        where earlier_sales is not null
    )

select
    effects.sales_month
    , effects.net_sales
    , effects.net_sales_change
    , effects.volume_effect
    , effects.price_effect
    , effects.net_sales_change - effects.volume_effect - effects.price_effect as mix_effect
    , last_day(effects.sales_month) > today.as_of_date as is_unfinished
from effects
left join {{ ref('as_of_dates') }} as today on true
order by 1 desc
