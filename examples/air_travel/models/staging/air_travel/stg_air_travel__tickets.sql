with
    source as (
        select * from {{ source('air_travel', 'tickets') }}
    )

select
    /* Primary key */
    source.eticket_num

    /* Ticket */
    , source.ticket_date
    , source.confirmation
    , source.seat
    , source.status
    , {{ to_money('source.price') }} as price

    /* Airline */
    , source.airline.iata as airline_iata
    , source.airline.name as airline_name
    , source.airline.icao as airline_icao
    , source.airline.callsign as airline_callsign
    , source.airline.country as airline_country

    /* Airports */
    {% for side in ['origin', 'destination'] %}
        , source.{{ side }}.iata as {{ side }}_iata
        , source.{{ side }}.name as {{ side }}_name
        , source.{{ side }}.icao as {{ side }}_icao
        , source.{{ side }}.city as {{ side }}_city
        , source.{{ side }}.country as {{ side }}_country
        , source.{{ side }}.latitude as {{ side }}_latitude
        , source.{{ side }}.longitude as {{ side }}_longitude
        , source.{{ side }}.altitude as {{ side }}_altitude_feet
        , source.{{ side }}.tz_timezone as {{ side }}_time_zone
    {% endfor %}

    /* Passenger */
    , lower(trim(source.passenger.email)) as email
    , source.passenger.first_name
    , source.passenger.last_name
    , source.passenger.gender
    , source.passenger.birth_date
    , source.passenger.street
    , source.passenger.city
    , source.passenger.state
    , source.passenger.zip

from source
