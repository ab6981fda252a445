{% macro month_of(day) -%}
    cast({{ dbt.date_trunc('month', day) | trim }} as date)
{%- endmacro %}
