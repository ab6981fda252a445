{% macro check_run() %}
    {% set nodes = selected_nodes() if execute and flags.WHICH in ('build', 'retry', 'run', 'seed', 'snapshot') %}
    {% if nodes %}
        {% do check_variables() %}
        {% do refuse_trial_over_data(nodes) %}
        {% if target.type == 'bigquery' %}
            {# Again, because a saved parse does not notice that BIGQUERY_DATASET has changed. #}
            {% do refuse_production_dataset() %}
            {% do refuse_other_source(nodes) %}
            {% do refuse_expiring_partitions(nodes) %}
        {% endif %}
        {% do check_sources(nodes) %}
    {% endif %}
{% endmacro %}
