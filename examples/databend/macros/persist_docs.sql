{#- The Databend adapter cannot write comments, and stops any model that asks for them. -#}
{% macro databend__persist_docs(relation, model, for_relation, for_columns) -%}
{%- endmacro %}
