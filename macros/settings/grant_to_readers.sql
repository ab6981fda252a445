{% macro grant_to_readers(relation, node) %}
    {% if execute and var('mart_grants') and node.access != 'private' and node.config.schema != 'sensitive' %}
        {% do apply_grants(relation, var('mart_grants'), should_revoke=true) if not node.config.grants %}
    {% endif %}
{% endmacro %}
