{% macro source_tables(nodes) %}
    {% set parents = nodes | map(attribute='depends_on.nodes', default=[]) | sum(start=[]) %}
    {% set tables = graph.sources.values() | selectattr('unique_id', 'in', parents) | list %}
    {% set views = graph.nodes.values()
        | selectattr('unique_id', 'in', parents)
        | selectattr('config.materialized', 'in', ('ephemeral', 'view'))
        | list
    %}
    {{ return((tables + (source_tables(views) if views else [])) | unique(attribute='unique_id') | list) }}
{% endmacro %}
