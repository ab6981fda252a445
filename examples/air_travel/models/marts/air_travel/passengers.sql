{{ config(schema='sensitive') }}

{% set type_1 = ['first_name', 'last_name', 'gender', 'birth_date'] %}
{% set type_2 = ['street', 'city', 'state', 'zip'] %}

with
    first_tickets as (
        select * from {{ ref('stg_air_travel__tickets') }}
        where email is not null
        qualify row_number() over (partition by email order by ticket_date, eticket_num) = 1
    )

    , updates as (
        select * from {{ ref('stg_air_travel__passenger_updates') }}
    )

    , records as (
        /* What a passenger's first ticket says comes before every update. */
        select
            email
            , cast(null as date) as update_date
            , {{ (type_1 + type_2) | join(', ') }}
        from first_tickets

        union all

        select
            email
            , update_date
            , {{ (type_1 + type_2) | join(', ') }}
        from updates
    )

    , states as (
        /* Type 1 takes the last value of all. Type 2 takes the last so far. */
        select
            email
            , update_date
            {% for column in type_1 %}
                , last_value({{ column }} ignore nulls) over (
                    by_date rows between unbounded preceding and unbounded following
                ) as {{ column }}
            {% endfor %}
            {% for column in type_2 %}
                , last_value({{ column }} ignore nulls) over by_date as {{ column }}
            {% endfor %}
        from records
        window by_date as (partition by email order by update_date nulls first)
    )

    , changes as (
        select
            *
            , case
                when row_number() over by_date = 1 then date '1900-01-01'
                {% for column in type_2 %}
                    when ({{ column }} is distinct from lag({{ column }}) over by_date) then update_date
                {% endfor %}
            end as start_date
        from states
        window by_date as (partition by email order by update_date nulls first)
    )

select
    /* Primary key. Derived, not random, so that a rebuild orphans no ticket. */
    {{ uuid_of("concat(email, '|', cast(start_date as string))") }} as passenger_key

    /* Natural key */
    , email

    /* History */
    , start_date as effective_start_date
    , lead(start_date) over (partition by email order by start_date) as effective_end_date

    /* Type 1: the latest, on every version */
    , first_name
    , last_name
    , gender
    , birth_date

    /* Type 2: as it was during this version */
    , street
    , city
    , state
    , zip

from changes
where start_date is not null
