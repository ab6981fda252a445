{% macro refuse_shrunken(subject, had, kept) %}
    {% set lost = had - kept %}
    {% set has_shrunk = lost > 0 and lost * 2 >= had or lost > 5 and lost * 10 > had %}
    {% set is_allowed = var('allow_purge', false) is true or (target.name == 'ci' and thelook.trial_flag()) %}
    {% if has_shrunk and not is_allowed %}
        {% do thelook.refuse(subject ~ ' has only ' ~ kept ~ ' of its ' ~ had ~ " rows left, which looks like a broken
            load. Nothing was written. If the rows are gone for good, run once with --vars '{allow_purge: true}'.") %}
    {% endif %}
{% endmacro %}
