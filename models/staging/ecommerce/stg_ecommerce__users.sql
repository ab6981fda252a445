with
    source as (
        select * from {{ source('ecommerce', 'users') }}
        where not {{ is_set_aside('customer_id', 'id') }}
    )

    , located as (
        /* NaN is out of range too, and 0, 0 is what a geocoder writes when it fails. */
        select
            *
            , abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude != 0 or longitude != 0) as has_position
        from source
    )

    , users as (
        select
            /* Primary key */
            id as customer_id

            /* Timestamps */
            , cast(created_at as timestamp) as signed_up_at

            /* Attributes */
            , trim(traffic_source) as traffic_source
            , age
            , gender
            , trim(country) as country

            /* The middle of the home's square of one degree: all that an ordinary mart may measure to. */
            , case when has_position then floor(latitude) + 0.5 end as region_latitude
            , case when has_position then floor(longitude) + 0.5 end as region_longitude

            /* Personal data */
            , first_name
            , last_name
            , email
            , street_address
            , postal_code
            , nullif(city, 'null') as city
            , state
            , case when has_position then latitude end as home_latitude
            , case when has_position then longitude end as home_longitude

        from located
    )

{{ select_with_erasures('users', kept=['signed_up_at', 'traffic_source']) }}
