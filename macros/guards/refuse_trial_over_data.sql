{% macro refuse_trial_over_data(nodes) %}
    {% if trial_flag() and target.name != 'ci' %}
        {# A model that reads nothing is built whole in a trial too. #}
        {% for node in nodes
            if (node.resource_type in ('model', 'snapshot') and node.depends_on.nodes
                or node.resource_type == 'seed' and trial_flag() == '--empty')
            and not (node.config.meta or {}).get('always_has_a_row')
        %}
            {% set built = adapter.get_relation(node.database, node.schema, node.alias) %}
            {% if built and run_query('select 1 from ' ~ built ~ ' limit 1') | length %}
                {% do refuse(trial_flag() ~ ' would replace ' ~ node.schema ~ '.' ~ node.alias ~ ', which holds rows.
                    Use it on the ci target, or in a schema where nothing is built yet.') %}
            {% endif %}
        {% endfor %}
    {% endif %}
{% endmacro %}
