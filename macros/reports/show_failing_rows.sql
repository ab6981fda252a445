{% macro show_failing_rows(results) %}
    {% for result in results
        if result.status in ('fail', 'warn')
        and result.node.resource_type == 'test'
        and result.node.package_name == model.package_name
        and result.node.compiled_code
        and may_show_figures()
    %}
        {% set personal = personal_columns() %}
        {% set verb = ' failed on ' if result.status == 'fail' else ' warned on ' %}
        {% set lines = [result.node.name ~ verb ~ result.failures ~ ' row(s), such as:'] %}
        {% for row in run_query('select distinct * from (\n' ~ result.node.compiled_code ~ '\n) as failures limit 5') %}
            {% set cells = [] %}
            {% for name, value in row.items() %}
                {# dbt's own tests give the column that they check these names. #}
                {% set name = result.node.column_name if name in ('from_field', 'unique_field', 'value_field') else name %}
                {% do cells.append(name ~ ' = ' ~ ('(personal)' if name in personal else 'null' if value is none else value)) %}
            {% endfor %}
            {% do lines.append('    ' ~ cells | join(', ')) %}
        {% endfor %}
        {% do log(lines | join('\n') ~ '\n    What to do next: docs/troubleshooting.md', info=true) %}
    {% endfor %}
    {% do suggest_set_aside(results) if execute and may_show_figures() %}
{% endmacro %}
