{% macro is_in_audit(node) %}
    {{ return((node.config.meta or {}).get('in_audit', false)) }}
{% endmacro %}
