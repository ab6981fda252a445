{% macro select_with_erasures(users, kept) -%}
    {%- set erased = var('erased_customers') -%}
    {%- if erased -%}
        select
            accounts.customer_id
            , accounts.{{ kept | join(', accounts.') }}
            , {{ is_among('accounts.customer_id', erased) }} as is_erased
            , personal.* {{ 'except' if target.type == 'bigquery' else 'exclude' }} (customer_id, {{ kept | join(', ') }})
        from (
            select coalesce({{ users }}.customer_id, erased.customer_id) as customer_id, {{ kept | join(', ') }}
            from {{ users }}
            full outer join (select {{ erased | unique | join(' as customer_id union all select ') }} as customer_id) as erased
                on {{ users }}.customer_id = erased.customer_id
        ) as accounts
        {#- An erased customer joins no row, so every column is null, also one that is added later. #}
        left join {{ users }} as personal
            on accounts.customer_id = personal.customer_id and not {{ is_among('personal.customer_id', erased) }}
    {%- else -%}
        select *, false as is_erased from {{ users }}
    {%- endif -%}
{%- endmacro %}
