{% macro with_totals(relation, totals) -%}
    select
        {{ relation }}.*
        {%- for column, total in totals.items() %}
        , case when {{ column }}_levels.is_total then '{{ total }}' else {{ relation }}.{{ column }} end
            as {{ column }}_choice
        {%- endfor %}
    from {{ relation }}
    {%- for column in totals %}
    cross join (select true as is_total union all select false as is_total) as {{ column }}_levels
    {%- endfor %}
{%- endmacro %}
