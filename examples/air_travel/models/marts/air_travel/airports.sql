with
    tickets as (
        select * from {{ ref('stg_air_travel__tickets') }}
    )

    , mentions as (
        {% for side in ['origin', 'destination'] %}
            select
                {{ side }}_iata as airport_iata
                , {{ side }}_name as airport_name
                , {{ side }}_icao as airport_icao
                , {{ side }}_city as city
                , {{ side }}_country as country
                , {{ side }}_latitude as latitude
                , {{ side }}_longitude as longitude
                , {{ side }}_altitude_feet as altitude_feet
                , {{ side }}_time_zone as time_zone
                , ticket_date
                , eticket_num
                , '{{ side }}' as side
            from tickets
            {{ 'union all' if not loop.last }}
        {% endfor %}
    )

select
    /* Primary key */
    airport_iata

    /* Attributes */
    , airport_name
    , airport_icao
    , city
    , country
    , latitude
    , longitude
    , altitude_feet
    , time_zone

from mentions
where airport_iata is not null
/* Where tickets disagree, the latest is right. */
qualify row_number() over (partition by airport_iata order by ticket_date desc, eticket_num desc, side asc) = 1
