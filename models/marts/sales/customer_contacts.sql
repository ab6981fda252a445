{{ config(schema='sensitive') }}

with
    users as (
        select * from {{ ref('stg_ecommerce__users') }}
    )

    , customers as (
        select * from {{ ref('customers') }}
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
    , customers.country
    , users.home_latitude
    , users.home_longitude

from users
inner join customers on users.customer_id = customers.customer_id
