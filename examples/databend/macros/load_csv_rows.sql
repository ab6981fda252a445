{#-
    Given a list of values, Databend's driver uploads them to object storage, which the embedded engine does not have.
    Given named values, it escapes them into the statement. They go as text, and the engine casts them.
#}
{% macro databend__load_csv_rows(model, agate_table) %}
    {% set insert = 'insert into ' ~ this ~ ' (' ~ get_seed_column_quoted_csv(model, agate_table.column_names) ~ ')' %}
    {% for batch in agate_table.rows | batch(get_batch_size()) %}
        {% set bindings = {} %}
        {% set rows = [] %}
        {% for row in batch %}
            {% set cells = [] %}
            {% for value in row %}
                {% set name = bindings | length | string %}
                {% do bindings.update({name: none if value is none else value | string}) %}
                {% do cells.append('%(' ~ name ~ ')s') %}
            {% endfor %}
            {% do rows.append('(' ~ cells | join(', ') ~ ')') %}
        {% endfor %}
        {% do adapter.add_query(insert ~ ' values ' ~ rows | join(', '), bindings=bindings, abridge_sql_log=true) %}
    {% endfor %}
    {{ return(insert) }}
{% endmacro %}
