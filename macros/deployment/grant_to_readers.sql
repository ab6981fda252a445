{% macro grant_to_readers(relation, node) %}
    {% if execute and not thelook.is_in_audit(node) %}
        {% set is_ordinary = node.fqn[1] == 'marts' and node.access != 'private' and node.config.schema != 'sensitive' %}
        {% do apply_grants(relation, node.config.grants or (var('mart_grants') if is_ordinary else {}), true) %}
    {% endif %}
{% endmacro %}
