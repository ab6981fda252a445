{% macro uuid_of(text) -%}
    {%- set digest = md5_hex(text) -%}
    concat(
        substr({{ digest }}, 1, 8), '-', substr({{ digest }}, 9, 4), '-3', substr({{ digest }}, 14, 3)
        , '-8', substr({{ digest }}, 18, 3), '-', substr({{ digest }}, 21, 12)
    )
{%- endmacro %}
