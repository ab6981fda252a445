{% test current_versions_match(model, to, key, columns) %}

with
    current_versions as (
        select * from {{ model }}
        where is_current
    )

select coalesce(source_rows.{{ key }}, current_versions.{{ key }}) as {{ key }}
from {{ to }} as source_rows
full outer join current_versions on source_rows.{{ key }} = current_versions.{{ key }}
where
    source_rows.{{ key }} is null
    or current_versions.{{ key }} is null
    {%- for column in columns %}
    or source_rows.{{ column }} is distinct from current_versions.{{ column }}
    {%- endfor %}

{% endtest %}
