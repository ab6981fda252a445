{% macro by_day(day_column, grain='day', rebuild=false, compare_days=none, days=none) %}
    {% if not days %}
        {% do thelook.refuse('by_day() needs `days`, a query for the ' ~ day_column ~ " of each of the model's rows, and
            the model needs its own is_incremental() filter. docs/adding-a-model.md has the edit.") %}
    {% endif %}
    {% if compare_days is not none and (compare_days is not integer or compare_days < 0) %}
        {% do thelook.refuse('The days to compare must be a whole number from 0 up, not ' ~ compare_days ~ '.') %}
    {% endif %}

    {# The free sandbox refuses DML and drops partitions after 60 days. #}
    {% set sandbox = var('sandbox', false) %}
    {% set settings = {
        'on_schema_change': 'fail',
        'meta': {'day_column': day_column, 'grain': grain, 'compare_days': compare_days},
        'pre_hook': '{% set days %}' ~ days ~ '{% endset %}{{ thelook.clear_vanished_partitions(days) }}',
    } %}
    {% do settings.update({'full_refresh': true} if rebuild or sandbox else {}) %}
    {% do settings.update(adapter.dispatch('by_day', 'thelook')(day_column, none if sandbox else grain)) %}
    {{ return(settings) }}
{% endmacro %}

{% macro default__by_day(day_column, grain) %}
    {{ return({'incremental_strategy': 'delete+insert', 'unique_key': day_column}) }}
{% endmacro %}

{% macro bigquery__by_day(day_column, grain) %}
    {{ return({
        'incremental_strategy': 'insert_overwrite',
        'partition_by': {'field': day_column, 'data_type': 'date', 'granularity': grain} if grain else none,
    }) }}
{% endmacro %}
