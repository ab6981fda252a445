{% macro refuse_other_source(nodes) %}
    {% for table in source_tables(nodes) | unique(attribute='source_name') %}
        {% set place, loaded = table.database ~ '.' ~ table.schema, target.schema ~ '_' ~ table.source_name %}
        {% if place != target.database ~ '.' ~ loaded
            and has_schema(target.database, loaded)
            and adapter.get_relation(target.database, loaded, table.identifier)
        %}
            {% do refuse('This target has its own source data in ' ~ loaded ~ ', and reading ' ~ place ~ " would mix the
                two in its history. Build with --vars '{" ~ table.source_name ~ '_project: ' ~ target.database ~ ', '
                ~ table.source_name ~ '_dataset: ' ~ loaded ~ "}', or give the target another dataset.") %}
        {% endif %}

        {# A staging view remembers which source the last build read. #}
        {% for view in graph.nodes.values() | selectattr('config.materialized', 'eq', 'view')
            if table.unique_id in view.depends_on.nodes and not var('allow_purge')
        %}
            {% set built = adapter.get_relation(view.database, view.schema, view.alias) %}
            {% set query = adapter.get_bq_table(built).view_query if built and built.is_view else '' %}
            {% if '.`' ~ table.identifier ~ '`' in query and table.relation_name not in query %}
                {% do refuse(view.schema ~ '.' ~ view.alias ~ ' was built from another source than ' ~ place ~ ', and
                    the two would mix in the snapshots. Set ' ~ table.source_name ~ '_project and ' ~ table.source_name
                    ~ "_dataset as before. If the same shop has moved, run once with --vars '{allow_purge: true}'. For
                    another shop, give the target another dataset.") %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
