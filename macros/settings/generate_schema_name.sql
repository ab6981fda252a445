{% macro generate_schema_name(custom_schema_name, node) -%}
    {#- This stops every command as it parses. A project that installs this one names its own targets. -#}
    {%- do thelook.refuse_production_dataset() if node and node.package_name == project_name -%}

    {%- if target.name == 'prod' and node and thelook.is_in_audit(node) -%}
        {{ target.schema }}_staging
    {%- elif target.name == 'prod' and custom_schema_name -%}
        {{ target.schema }}_{{ custom_schema_name | trim }}
    {%- else -%}
        {{ target.schema }}
    {%- endif -%}
{%- endmacro %}
