with
    issued as (
        select * from {{ ref('stg_air_travel__tickets') }}
    )

    , updates as (
        select * from {{ ref('stg_air_travel__ticket_updates') }}
    )

    , passengers as (
        select * from {{ ref('passengers') }}
    )

    , updated as (
        select
            issued.eticket_num
            , issued.airline_iata
            , issued.origin_iata
            , issued.destination_iata
            , issued.email
            {% for column in ['ticket_date', 'confirmation', 'seat', 'status', 'price'] %}
                , coalesce(updates.{{ column }}, issued.{{ column }}) as {{ column }}
            {% endfor %}
        from issued
        left join updates on issued.eticket_num = updates.eticket_num
    )

select
    /* Primary key */
    updated.eticket_num

    /* Foreign keys */
    , updated.airline_iata
    , updated.origin_iata
    , updated.destination_iata
    , passengers.passenger_key

    /* Dates */
    , updated.ticket_date

    /* Attributes */
    , updated.confirmation
    , updated.seat
    , updated.status

    /* Money */
    , updated.price

from updated
left join passengers
    on
        updated.email = passengers.email
        and updated.ticket_date >= passengers.effective_start_date
        and updated.ticket_date < coalesce(passengers.effective_end_date, date '9999-12-31')
