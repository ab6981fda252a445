{% macro is_set_aside(key, column=none) -%}
    {#- On dbt v2, a unit test that overrides one variable loses the project's others. -#}
    {%- set rows, tables = var('set_aside'), var('set_aside_tables', {}) -%}
    {%- if rows is not mapping or rows | reject('in', tables.values() | list) | list -%}
        {%- do refuse('set_aside takes ids by table, such as {orders: [17]}, not ' ~ rows ~ '. The tables are '
            ~ tables.values() | sort | join(', ') ~ '.') -%}
    {%- endif -%}
    {{ is_among(column or key, rows.get(tables.get(key), [])) }}
{%- endmacro %}
