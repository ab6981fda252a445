{% macro plausible_days() %}
    {% set five_years_ahead = run_started_at.date() + modules.datetime.timedelta(days=5 * 365 + 1) %}
    {{ return({'first': "date '1990-01-01'", 'last': "date '" ~ five_years_ahead ~ "'"}) }}
{% endmacro %}
