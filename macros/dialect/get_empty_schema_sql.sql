{#-
    dbt warns that `numeric` has no scale. On BigQuery it has a fixed one, and a cast to `numeric(p, s)` is an error.
    The warning would make every build fail under --warn-error.
#}
{% macro bigquery__get_empty_schema_sql(columns) -%}
    {%- set untyped = columns.values() | rejectattr('data_type') | map(attribute='name') | list -%}
    {%- do exceptions.column_type_missing(column_names=untyped) if untyped -%}
    select
    {%- for column in adapter.nest_column_data_types(columns).values() %}
        {{ ', ' if not loop.first }}cast(null as {{ column.data_type }}) as {{ adapter.quote(column.name) }}
    {%- endfor %}
{%- endmacro %}
