{% macro ratio(numerator, denominator) -%}
    cast({{ numerator }} as {{ var('float_type')[target.type] }}) / nullif({{ denominator }}, 0)
{%- endmacro %}
