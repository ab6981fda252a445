{% macro publish_tables(only_if_cut_off=false) %}
    {% do refuse('Only the prod target publishes. Run `make prod-build`.') if target.name != 'prod' %}
    {% set audit = generate_schema_name('staging', none) %}

    {# While this table exists, the audited tables have passed and some of them are not published yet. #}
    {% set marker = api.Relation.create(target.database, audit, 'publish_in_progress', type='table') %}
    {% if not only_if_cut_off or load_relation(marker) %}
        {% do run_query('create table if not exists ' ~ marker ~ ' (unused boolean)') %}
        {% for node in graph.nodes.values() | selectattr('config.materialized', 'in', ('incremental', 'table'))
            if node.resource_type == 'model' and node.package_name == project_name and node.schema != audit
        %}
            {% set audited = adapter.get_relation(node.database, audit, node.alias) %}
            {% set published = api.Relation.create(node.database, node.schema, node.alias, type='table') %}
            {% if audited %}
                {% do adapter.create_schema(published) if not has_schema(node.database, node.schema) %}
                {% do replace_by_copy(published, audited, node) %}
                {% do grant_to_readers(published, node) %}
                {% do log('Published ' ~ node.schema ~ '.' ~ node.alias, info=true) %}
            {% elif not only_if_cut_off %}
                {% do refuse(node.alias ~ ' has not been built for audit. Run `make prod-build`.') %}
            {% endif %}
        {% endfor %}
        {% do run_query('drop table ' ~ marker) %}
    {% endif %}
{% endmacro %}
