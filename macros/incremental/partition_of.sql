{% macro partition_of(day) -%}
    {{ return(adapter.dispatch('partition_of', 'thelook')(day)) }}
{%- endmacro %}

{% macro default__partition_of(day) -%}
    {{ day }}
{%- endmacro %}

{% macro bigquery__partition_of(day) -%}
    date_trunc({{ day }}, {{ model.config.meta.grain }})
{%- endmacro %}
