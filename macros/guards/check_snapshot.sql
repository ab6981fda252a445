{% macro check_snapshot() %}
    {% if execute and model.compiled_code %}
        {% set key = model.config.unique_key %}
        {% set key = key if key is string else 'cast(' ~ key | join(" as string) || '|' || cast(") ~ ' as string)' %}
        {# Rows that do not come from the source, such as a seed's, must not hide its loss. #}
        {% set is_from_source = (model.config.meta or {}).get('is_from_source', 'true') %}
        {% set hard_deletes = adapter.get_hard_deletes_behavior(config) %}

        {% set query %}
            with
                source_rows as (
                    {{ model.compiled_code }}
                )

                , row_keys as (
                    select {{ key }} as row_key, true as in_source, {{ is_from_source }} as is_counted from source_rows
                    {% if load_relation(this) and hard_deletes != 'ignore' %}
                        union all
                        select {{ key }}, false, {{ is_from_source }} from {{ this }}
                        where
                            dbt_valid_to is not distinct from {{ config.get('dbt_valid_to_current') or 'null' }}
                            {{ "and dbt_is_deleted = 'False'" if hard_deletes == 'new_record' }}
                    {% endif %}
                )

                , by_key as (
                    select
                        row_key
                        , count(case when in_source then 1 end) as source_row_count
                        , {{ dbt.bool_or('is_counted and in_source') }} as is_there
                        , {{ dbt.bool_or('is_counted and not in_source') }} as was_there
                    from row_keys
                    where in_source or not {{ thelook.is_set_aside(key, 'row_key') }}
                    group by 1
                )

            select
                min(case
                    when row_key is null and source_row_count > 0 then 'null'
                    when source_row_count > 1 then cast(row_key as string)
                end) as bad_key
                , count(case when was_there then 1 end) as had
                , count(case when was_there and is_there then 1 end) as kept
            from by_key
        {% endset %}
        {% set found = run_query(query)[0] %}

        {% if found.bad_key is not none %}
            {% do thelook.refuse('The source of ' ~ this.identifier ~ ' has null or repeated keys, such as '
                ~ model.config.unique_key ~ ' = ' ~ found.bad_key ~ '. Nothing was written. Mend the source and run
                again.') %}
        {% endif %}
        {% do thelook.refuse_shrunken('The source of ' ~ this.identifier, found.had, found.kept) %}
        {% do thelook.refuse_overlapping_versions(key) if model.config.strategy == 'timestamp' %}
    {% endif %}
{% endmacro %}
