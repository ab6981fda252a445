{% macro suggest_set_aside(results) %}
    {% set rows = dict(var('set_aside')) %}
    {# A failed test of a mart is a fault in a model, and over a hundred bad rows are a fault in the load. #}
    {% for result in results
        if result.status == 'fail'
        and result.failures <= 100
        and result.node.resource_type == 'test'
        and result.node.compiled_code
        and modules.re.match('(models.(staging|intermediate)|tests.sources)', result.node.original_file_path)
    %}
        {% set keys = run_query('select * from (\n' ~ result.node.compiled_code ~ '\n) as failures').columns[0] %}
        {% set table = var('set_aside_tables').get(keys.name) %}
        {% for id in keys.values() if table %}
            {% do rows.update({table: (rows.get(table, []) + [id if id is none else id | int]) | unique | list}) %}
        {% endfor %}
    {% endfor %}
    {% if rows != var('set_aside') %}
        {% do log('To build without these rows, put this line under `vars:` in dbt_project.yml:\n  set_aside: '
            ~ tojson(rows, sort_keys=true) | replace('"', ''), info=true) %}
    {% endif %}
{% endmacro %}
