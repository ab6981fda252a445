with
    users as (
        select * from {{ ref('stg_ecommerce__users') }}
    )

    , countries as (
        select * from {{ ref('seed_countries') }}
    )

select
    users.*
    , coalesce(countries.country, users.country) as english_country
from users
left join countries on users.country = countries.spelling
