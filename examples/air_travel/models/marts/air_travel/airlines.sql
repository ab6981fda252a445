with
    tickets as (
        select * from {{ ref('stg_air_travel__tickets') }}
    )

select
    /* Primary key */
    airline_iata

    /* Attributes */
    , airline_name
    , airline_icao
    , airline_callsign as callsign
    , airline_country as country

from tickets
where airline_iata is not null
/* Where tickets disagree, the latest is right. */
qualify row_number() over (partition by airline_iata order by ticket_date desc, eticket_num desc) = 1
