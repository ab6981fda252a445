{% test refers_to(model, column_name, to, field) %}
{{ config(severity=reference_severity()) }}

select children.{{ column_name }} as {{ field }}
from {{ model }} as children
left join {{ to }} as parents on children.{{ column_name }} = parents.{{ field }}
where
    children.{{ column_name }} is not null
    and parents.{{ field }} is null
    and not {{ is_set_aside(field, 'children.' ~ column_name) }}

{% endtest %}
