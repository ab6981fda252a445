{% macro refuse_production_dataset() %}
    {% set production = env_var('BIGQUERY_DATASET', project_name) %}
    {% if target.type == 'bigquery' and target.name == 'prod' and target.schema != production %}
        {% do thelook.refuse('The prod target writes to ' ~ target.schema ~ ', but the other targets are kept out of '
            ~ production ~ '. Set BIGQUERY_DATASET to the right one, for all of them.') %}
    {% elif target.type == 'bigquery' and target.name != 'prod' %}
        {% for suffix in ('', '_ecommerce', '_sensitive', '_snapshots', '_staging') if target.schema == production ~ suffix %}
            {% do thelook.refuse('Only the prod target writes to ' ~ target.schema ~ ', which belongs to BIGQUERY_DATASET. Give
                the ' ~ target.name ~ ' target a dataset of its own.') %}
        {% endfor %}
    {% endif %}
{% endmacro %}
