{% test sums_reconcile(model, to, columns, to_columns=none, by=none, to_by=none, needs_whole_source=false) %}
{{ config(severity=reference_severity() if needs_whole_source else 'error') }}

with
    amounts as (
        select
            {{ by or "'all rows'" }} as compared_by
            {%- for column in columns %}
            , {{ column }} as {{ column }}
            , 0 as expected_{{ column }}
            {%- endfor %}
        from {{ model }}

        union all

        select
            {{ to_by or by or "'all rows'" }}
            {%- for column in to_columns or columns %}
            , 0
            , {{ column }}
            {%- endfor %}
        from {{ to }}
    )

    , sums as (
        select
            compared_by
            {%- for column in columns %}
            , {{ sum_if_known(column) }} as {{ column }}
            , {{ sum_if_known('expected_' ~ column) }} as expected_{{ column }}
            {%- endfor %}
        from amounts
        where not {{ is_set_aside(by, 'compared_by') if needs_whole_source else 'false' }}
        group by 1
    )

select * from sums
where
    {%- for column in columns %}
    {{ 'or ' if not loop.first }}{{ column }} is distinct from expected_{{ column }}
    {#- Two unknown grand totals would prove nothing. #}
    {{ 'or ' ~ column ~ ' is null' if not by }}
    {%- endfor %}

{% endtest %}
