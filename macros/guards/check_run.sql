{% macro check_run() %}
    {% set nodes = selected_nodes() if execute and flags.WHICH in ('build', 'retry', 'run', 'seed', 'snapshot') %}
    {% if nodes %}
        {% for node in nodes
            if node.resource_type in ('model', 'seed', 'snapshot') and 'in_audit' not in (node.config.meta or {})
        %}
            {% do refuse('The settings in dbt_project.yml do not reach ' ~ node.name ~ ', so its safeguards are off. They
                must be under the name ' ~ model.package_name ~ '. Undo a rename by hand, and run `make rename`.') %}
        {% endfor %}
        {% do check_variables() %}
        {% do log('Set aside: ' ~ tojson(var('set_aside')), info=true) if var('set_aside') %}
        {% do refuse_trial_over_data(nodes) %}
        {% if target.type == 'bigquery' %}
            {# Again, because a saved parse does not notice that BIGQUERY_DATASET has changed. #}
            {% do refuse_production_dataset() if model.package_name == project_name %}
            {% do refuse_other_source(nodes) %}
            {% do refuse_expiring_partitions(nodes) %}
        {% endif %}
        {% do check_sources(nodes) %}
    {% endif %}
{% endmacro %}
