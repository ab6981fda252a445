with
    source as (
        select * from {{ source('air_travel', 'ticket_updates') }}
    )

select
    /* Primary key. An update has no time of its own, so two of one ticket could not be put in order. */
    eticket_num

    /* What may have changed */
    , ticket_date
    , nullif(confirmation, '') as confirmation
    , nullif(seat, '') as seat
    , nullif(status, '') as status
    , {{ to_money('price') }} as price

from source
