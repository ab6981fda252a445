{# On DuckDB, dbt v2 makes this a plain cast, which fails on bad input. #}
{% macro duckdb__safe_cast(field, type) -%}
    try_cast({{ field }} as {{ type }})
{%- endmacro %}
