/* Contracts make every column of a mart known to dbt, so this reads no data. */
{% set leaks = [] %}
{% if execute %}
    {% set personal = personal_columns() %}
    {% for node in graph.nodes.values() | selectattr('resource_type', 'eq', 'model')
        if node.fqn[:2] == [model.package_name, 'marts'] %}
        {% set is_open = node.config.schema != 'sensitive' or node.config.grants %}
        {% for column in node.columns if is_open and column in personal %}
            {% do leaks.append(node.name ~ '.' ~ column) %}
        {% endfor %}
    {% endfor %}
{% endif %}

with
    found as (
        select '{{ leaks | join(", ") }}' as leaked_columns
    )

select leaked_columns from found
where leaked_columns != ''
