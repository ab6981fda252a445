{% macro selected_nodes() %}
    {{ return(
        graph.nodes.values()
        | selectattr('package_name', 'eq', model.package_name)
        | selectattr('unique_id', 'in', selected_resources)
        | list
    ) }}
{% endmacro %}
