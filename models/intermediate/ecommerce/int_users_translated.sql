with
    users as (
        select * from {{ ref('stg_ecommerce__users') }}
    )

    , countries as (
        select * from {{ ref('seed_countries') }}
    )

select
    users.customer_id
    , users.signed_up_at
    , users.traffic_source
    , users.age
    , users.gender
    , users.first_name
    , users.last_name
    , users.email
    , users.street_address
    , users.postal_code
    , users.city
    , users.state
    , users.home_latitude
    , users.home_longitude
    , coalesce(countries.country, users.country) as country
from users
left join countries on users.country = countries.spelling
