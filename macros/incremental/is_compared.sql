{% macro is_compared(day) -%}
    {%- set compare_days = model.config.meta.get('compare_days') -%}
    {%- if compare_days is none -%}
        {{ day }} is not null
    {%- else -%}
        {#- From the first day of a partition, because a partition is replaced whole. -#}
        {%- set first_day = run_started_at.date() - modules.datetime.timedelta(days=compare_days) -%}
        {{ day }} >= {{ thelook.partition_of("date '" ~ first_day ~ "'") }}
    {%- endif -%}
{%- endmacro %}
