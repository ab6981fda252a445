{% macro in_changed_partition(rows) -%}
    {%- set day = model.config.meta.day_column -%}
    {{ day }} is null
    or {{ thelook.is_compared(day) }} and {{ thelook.partition_of(day) }} in (
        with
            {%- for name, relation in (('fresh', rows), ('stored', this)) %}
            {{ ', ' if not loop.first }}{{ name }} as (
                select
                    {{ thelook.partition_of(day) }} as first_day
                    , count(*) as row_count
                    , bit_xor(_row_hash) as hash_xor
                    {#- XOR alone cannot see a pair of equal rows. #}
                    , sum(mod(_row_hash, 1000000007)) as hash_sum
                from {{ relation }}
                where {{ thelook.is_compared(day) }}
                group by 1
            )
            {%- endfor %}

        select coalesce(fresh.first_day, error('The `days` of by_day() has a day for which the model has no rows.'))
        from fresh
        full outer join stored on fresh.first_day = stored.first_day
        where
            fresh.row_count is distinct from stored.row_count
            or fresh.hash_xor != stored.hash_xor
            or fresh.hash_sum != stored.hash_sum
    )
{%- endmacro %}
