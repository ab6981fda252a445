{% macro shift_date(day, count, unit='day') -%}
    cast({{ dbt.dateadd(unit, count, day) | trim }} as date)
{%- endmacro %}
