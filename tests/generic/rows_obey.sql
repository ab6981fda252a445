{% test rows_obey(model, key, rules={}, times=[], source_key=none) %}

{%- set days, all_rules = plausible_days(), dict(rules) %}
{%- for time in times %}
    {%- do all_rules.update({
        time ~ '_is_plausible': time ~ ' is null or cast(' ~ time ~ ' as date) between ' ~ days.first ~ ' and ' ~ days.last
    }) %}
{%- endfor %}

with
    checked as (
        select
            {{ source_key or key }} as {{ key }}
            , ''
            {%- for name, condition in all_rules.items() %}
            || case when coalesce({{ condition }}, false) then '' else ' and {{ name }}' end
            {%- endfor %} as broken_rules
        from {{ model }}
        where
            not coalesce(({{ all_rules.values() | join(') and (') }}), false)
            {{ 'and not ' ~ is_set_aside(key, source_key) if source_key }}
    )

select
    {{ key }}
    , substr(broken_rules, 6) as broken_rule
from checked

{% endtest %}
