{% macro may_show_figures() %}
    {# A public repository's logs and summaries are public. The workflows say when theirs are not. #}
    {% set own_sources = graph.sources.values() | rejectattr('database', 'eq', 'bigquery-public-data') | list %}
    {{ return(env_var('GITHUB_ACTIONS', '') != 'true' or env_var('SHOW_FIGURES', '') == 'true' or not own_sources) }}
{% endmacro %}
