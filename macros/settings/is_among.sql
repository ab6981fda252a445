{% macro is_among(column, ids) -%}
    {%- if ids is string or ids is not sequence or ids | reject('integer') | reject('none') | list -%}
        {%- do refuse('set_aside and erased_customers take lists of whole numbers, such as [17], not ' ~ ids ~ '.') -%}
    {%- endif -%}
    {%- set numbers = ids | reject('none') | join(', ') -%}
    {%- if ids -%}
        coalesce({{ column ~ ' in (' ~ numbers ~ ')' if numbers else column ~ ' != ' ~ column }}, {{ (none in ids) | lower }})
    {%- else -%}
        false
    {%- endif -%}
{%- endmacro %}
