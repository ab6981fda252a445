{% macro is_in_audit(node) %}
    {{ return(node.resource_type == 'model' and (node.config.meta or {}).get('in_audit', false)) }}
{% endmacro %}
