# The one definition of the source's columns and types: `make load` and `make examples` read it too.
sources:
  - name: air_travel
    description: "Airline tickets as nested records, with later files of changes to passengers and tickets."
    loader: "`make load` or `make examples`"
    database: "{{ var('air_travel_project', target.database) }}"
    schema: "{{ var('air_travel_dataset', 'air_travel') }}"
    config:
      enabled: "{{ var('air_travel_enabled') }}"

    tables:
      - name: passenger_updates
        description: "One row per change to a passenger, from a date on. An empty field means no change."
        columns:
          - name: update_date
            description: "{{ doc('update_date') }}"
            data_type: date
          - name: email
            description: "{{ doc('passenger_email') }}"
            data_type: string
            config: &personal {meta: {personal: true}}
          - name: first_name
            description: "{{ doc('first_name') }}"
            data_type: string
            config: *personal
          - name: last_name
            description: "{{ doc('last_name') }}"
            data_type: string
            config: *personal
          - name: gender
            description: "{{ doc('passenger_gender') }}"
            data_type: string
          - name: birth_date
            description: "{{ doc('birth_date') }}"
            data_type: date
            config: *personal
          - name: street
            description: "{{ doc('street_address') }}"
            data_type: string
            config: *personal
          - name: city
            description: "{{ doc('city') }}"
            data_type: string
          - name: state
            description: "{{ doc('state') }}"
            data_type: string
          - name: zip
            description: "{{ doc('postal_code') }}"
            data_type: string
            config: *personal

      - name: ticket_updates
        description: "At most one row per ticket, with its new details. An empty field means no change."
        # Tested here because staging turns NaN into null, which would mean no change.
        data_tests:
          - rows_obey:
              name: air_travel_ticket_updates_have_sound_prices
              arguments:
                key: eticket_num
                times: [ticket_date]
                rules:
                  price_is_finite_and_not_negative: price is null or (price >= 0 and price < 1e9)
              config:
                enabled: "{{ var('air_travel_enabled') }}"
        columns:
          - name: eticket_num
            description: "{{ doc('eticket_num') }}"
            data_type: string
          - name: confirmation
            description: "{{ doc('confirmation') }}"
            data_type: string
          - name: ticket_date
            description: "{{ doc('ticket_date') }}"
            data_type: date
          - name: price
            description: "{{ doc('ticket_price') }}"
            data_type: float64
          - name: seat
            description: "{{ doc('seat') }}"
            data_type: string
          - name: status
            description: "{{ doc('ticket_status') }}"
            data_type: string

      - name: tickets
        description: "One row per ticket as it was issued, with its airline, airports and passenger nested in it."
        columns:
          - name: eticket_num
            description: "{{ doc('eticket_num') }}"
            data_type: string
          - name: confirmation
            description: "{{ doc('confirmation') }}"
            data_type: string
          - name: ticket_date
            description: "{{ doc('ticket_date') }}"
            data_type: date
          - name: price
            description: "{{ doc('ticket_price') }}"
            data_type: float64
          - name: seat
            description: "{{ doc('seat') }}"
            data_type: string
          - name: status
            description: "{{ doc('ticket_status') }}"
            data_type: string
          - name: airline
            description: "The carrier that flies the ticket."
            data_type: struct<name string, iata string, icao string, callsign string, country string>
          - name: origin
            description: "The airport of departure. Null if unknown."
            data_type: &airport >-
              struct<name string, city string, country string, iata string, icao string, latitude float64,
              longitude float64, altitude int64, tz_timezone string>
          - name: destination
            description: "The airport of arrival. Null if unknown."
            data_type: *airport
          - name: passenger
            description: "The traveller and their address. Personal data."
            config: *personal
            data_type: >-
              struct<first_name string, last_name string, gender string, birth_date date, email string,
              street string, city string, state string, zip string>
