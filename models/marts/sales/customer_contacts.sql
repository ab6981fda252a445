{{ config(schema='sensitive') }}

with
    users as (
        select * from {{ ref('int_users_translated') }}
    )

select
    /* Primary key */
    customer_id

    /* Name and e-mail */
    , first_name
    , last_name
    , email

    /* Address */
    , street_address
    , postal_code
    , city
    , state
    , country
    , home_latitude
    , home_longitude

from users
