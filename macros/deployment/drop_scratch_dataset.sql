{% macro drop_scratch_dataset(start_again=false) %}
    {% set pattern = {'ci': 'pr_[0-9]+', 'diff': '.+_diff_(before|after)'}.get(target.name) %}
    {% if not pattern or not modules.re.fullmatch(pattern, target.schema) %}
        {% do thelook.refuse('Only a dataset named pr_<number> can be dropped, and only on the ci target. This is '
            ~ target.schema ~ ' on ' ~ target.name ~ '. Run `make ci-drop PR_NUMBER=<number>`.') %}
    {% endif %}
    {% if target.schema == env_var('BIGQUERY_DATASET', '') %}
        {% do thelook.refuse(target.schema ~ ' is the production dataset, BIGQUERY_DATASET, so it is not dropped.') %}
    {% endif %}

    {% set dataset = api.Relation.create(database=target.database, schema=target.schema) %}
    {% if has_schema(target.database, target.schema) %}
        {% do adapter.drop_schema(dataset) %}
        {% do log('Dropped ' ~ target.schema ~ '.', info=true) %}
    {% endif %}

    {# The drop at the end does not always run: GitHub starts no workflow when a pull request with conflicts closes. #}
    {% if start_again and target.type == 'bigquery' %}
        {% do run_query('create schema ' ~ dataset ~ ' options (default_table_expiration_days = 14)') %}
    {% endif %}
{% endmacro %}
