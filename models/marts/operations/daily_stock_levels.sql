{{ config(materialized='view') }}

with
    stock_levels as (
        select * from {{ ref('stock_levels') }}
    )

    , days as (
        {{ select_each_day('stock_levels', 'from_date', 'until_date', 'stock_date') }}
    )

select
    /* Grain */
    stock_date
    , product_id
    , distribution_center_id

    /* Units */
    , closing_units
    , uncosted_units
    , weekly_sold_units

    /* Money */
    , known_cost

from days
