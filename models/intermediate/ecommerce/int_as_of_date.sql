with
    orders as (
        select * from {{ ref('stg_ecommerce__orders') }}
    )

select coalesce({{ chosen_as_of_date() }}, {{ business_date('max(ordered_at)') }}) as as_of_date
from orders
where ordered_at <= current_timestamp
