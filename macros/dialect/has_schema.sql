{% macro has_schema(database, schema) %}
    {{ return(adapter.dispatch('has_schema', 'thelook')(database, schema)) }}
{% endmacro %}

{% macro default__has_schema(database, schema) %}
    {{ return(adapter.check_schema_exists(database, schema)) }}
{% endmacro %}

{#- From the list, because asking for a missing dataset can be an error of permission. #}
{% macro bigquery__has_schema(database, schema) %}
    {{ return(schema in adapter.list_schemas(database)) }}
{% endmacro %}
