{% macro first_by(value, order) -%}
    {{ return(adapter.dispatch('first_by', 'thelook')(value, order)) }}
{%- endmacro %}

{% macro default__first_by(value, order) -%}
    arg_min({{ value }}, ({{ order }}, {{ value }}))
{%- endmacro %}

{% macro bigquery__first_by(value, order) -%}
    array_agg({{ value }} order by {{ value }} is null, {{ order }}, {{ value }} limit 1)[offset(0)]
{%- endmacro %}
