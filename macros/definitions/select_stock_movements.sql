{% macro select_stock_movements(units) -%}
    select received_date as inventory_date, product_id, distribution_center_id, 1 as direction, cost
    from {{ units }}
    union all
    select sold_date as inventory_date, product_id, distribution_center_id, -1 as direction, cost
    from {{ units }}
    where is_sold
{%- endmacro %}
