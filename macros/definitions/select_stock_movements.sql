{% macro select_stock_movements(units) -%}
    select cast(received_at as date) as inventory_date, product_id, distribution_center_id, 1 as direction, cost
    from {{ units }}
    union all
    select cast(sold_at as date) as inventory_date, product_id, distribution_center_id, -1 as direction, cost
    from {{ units }}
    where is_sold
{%- endmacro %}
