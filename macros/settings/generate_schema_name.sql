{% macro generate_schema_name(custom_schema_name, node) -%}
    {#- dbt names schemas as it parses, so this stops every command before it connects. -#}
    {%- do thelook.refuse_production_dataset() -%}

    {%- if target.name == 'prod' and node and thelook.is_in_audit(node) -%}
        {{ target.schema }}_staging
    {%- elif target.name == 'prod' and custom_schema_name -%}
        {{ target.schema }}_{{ custom_schema_name | trim }}
    {%- else -%}
        {{ target.schema }}
    {%- endif -%}
{%- endmacro %}
