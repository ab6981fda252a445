{% macro grant_to_readers(relation, node) %}
    {% if execute and not thelook.is_in_audit(node) %}
        {% set is_ordinary = node.fqn[1] == 'marts' and node.access != 'private' and node.config.schema != 'sensitive' %}
        {% set grants = node.config.grants or (var('mart_grants') if is_ordinary else {}) %}
        {% set kind = 'view' if node.config.materialized == 'view' else 'table' %}
        {% do apply_grants(relation.incorporate(type=kind), grants, true) %}
    {% endif %}
{% endmacro %}
