{% macro personal_columns() %}
    {% set names = [] %}
    {% for node in graph.sources.values() | list + graph.nodes.values() | list %}
        {% for column in (node.columns or {}).values() if ((column.config or {}).meta or {}).get('personal') %}
            {% do names.append(column.name) %}
        {% endfor %}
    {% endfor %}
    {{ return(names | unique | list) }}
{% endmacro %}
