{% macro check_sources(nodes) %}
    {% set missing, counts = [], [] %}
    {% for table in source_tables(nodes) %}
        {% set name = table.schema ~ '.' ~ table.identifier %}
        {% do missing.append(name) if not adapter.get_relation(table.database, table.schema, table.identifier) %}

        {# The mart of the table's own grain knows how many rows it had. On BigQuery, counting rows is free. #}
        {% for mart in graph.nodes.values() | selectattr('config.materialized', 'in', ('incremental', 'table'))
            if (mart.config.meta or {}).get('one_row_per') == table.source_name ~ '.' ~ table.name
        %}
            {% set schema = generate_schema_name(mart.config.schema, none) if is_in_audit(mart) else mart.schema %}
            {% set built = adapter.get_relation(mart.database, schema, mart.alias) %}
            {% set count %}
                select
                    '{{ name }}' as name
                    , (select count(*) from {{ built }} where {{ mart.config.meta.get('is_from_source', 'true') }}) as had
                    , (select count(*) from {{ table.relation_name }}) as kept
            {% endset %}
            {% do counts.append(count) if built %}
        {% endfor %}
    {% endfor %}

    {% if missing %}
        {% do refuse('There is no source data in ' ~ missing | sort | join(', ') ~ '. Run `make sample` or
            `make examples` for generated data, or `make load FROM=dir` for your own files.') %}
    {% endif %}
    {% for row in (run_query('select * from (' ~ counts | join('union all') ~ ') as counts order by 1') if counts else []) %}
        {% do refuse_shrunken('The source table ' ~ row[0], had=row[1], kept=row[2]) %}
    {% endfor %}
{% endmacro %}
