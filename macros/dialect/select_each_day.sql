{% macro select_each_day(relation, first_date, last_date, alias) -%}
    {{ return(adapter.dispatch('select_each_day', 'thelook')(relation, first_date, last_date, alias)) }}
{%- endmacro %}

{#- In the select list, because a join to `date_series` is several times slower on DuckDB. #}
{% macro default__select_each_day(relation, first_date, last_date, alias) -%}
    select *, {{ first_date }} + cast(unnest(range({{ last_date }} - {{ first_date }} + 1)) as integer) as {{ alias }}
    from {{ relation }}
{%- endmacro %}

{% macro bigquery__select_each_day(relation, first_date, last_date, alias) -%}
    select * from {{ relation }} cross join {{ date_series(first_date, last_date, alias) }}
{%- endmacro %}
