{{ config(schema='sensitive') }}

with
    users as (
        select * from {{ ref('int_users_translated') }}
    )

select
    /* Primary key */
    users.customer_id

    /* Name and e-mail */
    , users.first_name
    , users.last_name
    , users.email

    /* Address */
    , users.street_address
    , users.postal_code
    , users.city
    , users.state
    , users.english_country as country
    , users.home_latitude
    , users.home_longitude

from users
