{% macro is_purchase_of(created_at, purchased_at) -%}
    {{ seconds_between(purchased_at, created_at) }} between 0 and 180
{%- endmacro %}
