{% macro replace_by_copy(published, audited, node) %}
    {{ return(adapter.dispatch('replace_by_copy', 'thelook')(published, audited, node)) }}
{% endmacro %}

{% macro default__replace_by_copy(published, audited, node) %}
    {% set old = load_relation(published) %}
    {% call statement('replace_by_copy') %}
        {{ 'drop view ' ~ old ~ ';' if old and old.is_view }}
        create or replace table {{ published }} as select * from {{ audited }};
        {{ alter_relation_comment(published, node.description) }}
        {{ alter_column_comment(published, node.columns) }}
    {% endcall %}
    {% do adapter.commit() %}
{% endmacro %}

{% macro bigquery__replace_by_copy(published, audited, node) %}
    {% set old = adapter.get_bq_table(published) if load_relation(published) %}
    {% set new = adapter.get_bq_table(audited) %}
    {% set layout = ['table_type', 'time_partitioning', 'range_partitioning', 'clustering_fields'] %}
    {% set changes = [] %}
    {% for name in layout if old and old[name] != new[name] %}
        {% do changes.append(name) %}
    {% endfor %}

    {% if not changes %}
        {# A copy job is atomic and free, and brings the columns with their descriptions, and the constraints. #}
        {% do adapter.copy_table(audited, published, 'table') %}
    {% else %}
        {# BigQuery cannot replace a table by one of another layout. So copy first, and swap in one short script. #}
        {% set incoming = published.replace_path(identifier=node.alias ~ '__incoming') %}
        {% do run_query('drop table if exists ' ~ incoming) %}
        {% do adapter.copy_table(audited, incoming, 'table') %}
        {% do run_query(
            'drop ' ~ old.table_type | lower ~ ' ' ~ published ~ '; '
            ~ 'alter table ' ~ incoming ~ ' rename to ' ~ adapter.quote(node.alias)
        ) %}
    {% endif %}
    {% do adapter.update_table_description(node.database, node.schema, node.alias, node.description) %}
{% endmacro %}
