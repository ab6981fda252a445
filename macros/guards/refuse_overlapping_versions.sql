{% macro refuse_overlapping_versions(key) %}
    {% set updated_at = model.config.updated_at %}
    {% set query %}
        with
            source_rows as (
                select cast({{ key }} as string) as row_key, {{ updated_at }} as updated_at
                from ({{ model.compiled_code }}) as model_rows
            )

        select row_key, 'is in the future' as problem from source_rows
        where updated_at > cast({{ dbt.current_timestamp() }} as timestamp)

        {% if load_relation(this) and model.config.hard_deletes == 'new_record' %}
            union all
            select row_key, 'is before its recorded deletion' as problem from source_rows
            inner join (
                select cast({{ key }} as string) as deleted_key, dbt_valid_from as deleted_at from {{ this }}
                where dbt_is_deleted = 'True' and dbt_valid_to is null
            ) as deletions on source_rows.row_key = deletions.deleted_key
            where source_rows.updated_at < deletions.deleted_at
        {% endif %}
        order by 1 limit 5
    {% endset %}

    {% set problems = [] %}
    {% for row in run_query(query) %}
        {% do problems.append('The ' ~ updated_at ~ ' of ' ~ key ~ ' = ' ~ row.row_key ~ ' ' ~ row.problem ~ '.') %}
    {% endfor %}
    {% if problems %}
        {% do thelook.refuse(problems | join(' ') ~ ' Versions in ' ~ this.identifier ~ ' would overlap, so nothing was
            written. Set it to the time of the change, in UTC, and run again.') %}
    {% endif %}
{% endmacro %}
