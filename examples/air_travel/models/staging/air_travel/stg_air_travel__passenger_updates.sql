with
    source as (
        select * from {{ source('air_travel', 'passenger_updates') }}
    )

select
    /* Grain */
    lower(trim(email)) as email
    , update_date

    /* What may have changed */
    , birth_date
    {% for column in ['first_name', 'last_name', 'gender', 'street', 'city', 'state', 'zip'] %}
        , nullif({{ column }}, '') as {{ column }}
    {% endfor %}

from source
