/* Products whose stock would not last the weeks below at their recent rate, and the units that would make it last. */
{% set wanted_weeks = 8 %}

with
    stock_levels as (
        select * from {{ ref('stock_levels') }}
    )

    , today as (
        /* Stock is known only up to its last movement. */
        select least(max(as_of_dates.as_of_date), max(stock_levels.until_date)) as stock_date
        from stock_levels
        cross join {{ ref('as_of_dates') }} as as_of_dates
    )

    , stock as (
        select
            stock_levels.product_id
            , sum(stock_levels.closing_units) as units_in_stock
            , sum(stock_levels.weekly_sold_units) as weekly_sold_units

            /* Rounded first, so that float noise never adds a unit. */
            , cast(ceil(round(sum(stock_levels.weekly_sold_units) * {{ wanted_weeks }}, 6)) as int64) as wanted_units
        from stock_levels
        inner join today on today.stock_date between stock_levels.from_date and stock_levels.until_date
        group by 1
    )

select
    stock.product_id
    , products.product_name
    , stock.units_in_stock
    , round(stock.units_in_stock / stock.weekly_sold_units, 1) as weeks_of_cover
    , stock.wanted_units - stock.units_in_stock as units_to_order
from stock
left join {{ ref('products') }} as products on stock.product_id = products.product_id
where stock.wanted_units > stock.units_in_stock
order by 4 asc, 5 desc, 1 asc
