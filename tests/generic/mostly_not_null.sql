{% test mostly_not_null(model, column_name, key, latest_by=none) %}

with
    judged as (
        select {{ key }}, {{ column_name }} is null as is_null from {{ model }}
        {{ 'order by ' ~ latest_by ~ ' desc, ' ~ key ~ ' limit 200' if latest_by }}
    )

    , shares as (
        select *, avg(case when is_null then 1 else 0 end) over () as null_share from judged
    )

select {{ key }}, null_share from shares
where is_null and null_share > 0.5

{% endtest %}
