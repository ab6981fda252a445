{% macro clear_vanished_partitions(days) %}
    {% if execute and is_incremental() %}
        {% set day = model.config.meta.day_column %}
        {% set partition = thelook.partition_of(day) %}

        {% if not model.config.meta.get('one_row_per') %}
            {% set counts = run_query('select count(*), (select count(*) from (' ~ days ~ ') as days) from ' ~ this)[0] %}
            {% do thelook.refuse_shrunken('The source of ' ~ this.identifier, had=counts[0], kept=counts[1]) %}
        {% endif %}

        {% set query %}
            select distinct {{ partition }} from {{ this }} where {{ day }} is null or {{ thelook.is_compared(day) }}
            except distinct
            select distinct {{ partition }} from ({{ days }}) as days where {{ thelook.is_compared(day) }}
        {% endset %}
        {% set vanished = run_query(query).columns[0].values() | list %}

        {% if vanished %}
            {# Literal days let BigQuery prune. Rows with no day go too, and the model selects them again. #}
            {% set first_days = vanished | reject('none') | list %}
            delete from {{ this }}
            where {{ day }} is null
            {% if first_days %} or {{ partition }} in (date '{{ first_days | join("', date '") }}') {% endif %}
        {% endif %}
    {% endif %}
{% endmacro %}
