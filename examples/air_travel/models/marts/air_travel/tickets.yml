models:
  - name: tickets
    description: "One row per ticket after its update, even if it is canceled or lacks an airport."
    config:
      enabled: "{{ var('air_travel_enabled') }}"
      group: air_travel
      access: public
      meta:
        one_row_per: air_travel.tickets
    data_tests:
      - same_row_count:
          name: tickets_hold_every_source_row
          arguments:
            to: ref('stg_air_travel__tickets')
    columns:
      - name: eticket_num
        description: "{{ doc('eticket_num') }}"
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: airline_iata
        description: "{{ doc('airline_iata') }}"
        data_type: string
        data_tests:
          - relationships:
              arguments:
                to: ref('airlines')
                field: airline_iata
      - name: origin_iata
        description: "{{ doc('origin_iata') }}"
        data_type: string
        data_tests:
          - relationships:
              arguments:
                to: ref('airports')
                field: airport_iata
      - name: destination_iata
        description: "{{ doc('destination_iata') }}"
        data_type: string
        data_tests:
          - relationships:
              arguments:
                to: ref('airports')
                field: airport_iata
      - name: passenger_key
        description: "The version of the passenger in force on the ticket's date. Null if the ticket has no e-mail."
        data_type: string
      - name: ticket_date
        description: "{{ doc('ticket_date') }}"
        data_type: date
        constraints: &required [{type: not_null}]
      - name: confirmation
        description: "{{ doc('confirmation') }}"
        data_type: string
      - name: seat
        description: "{{ doc('seat') }}"
        data_type: string
      - name: status
        description: "{{ doc('ticket_status') }}"
        data_type: string
      - name: price
        description: "{{ doc('ticket_price') }}"
        data_type: "{{ var('money_type')[target.type] }}"
        constraints: *required

unit_tests:
  - name: a_ticket_points_at_the_version_of_its_date
    description: >-
      On the day of a move it is the new version. An update that moves the date moves the version. A ticket with no
      origin or passenger is kept.
    model: tickets
    given:
      - input: ref('stg_air_travel__tickets')
        rows:
          - {eticket_num: before, email: a@example.com, ticket_date: "2024-01-31", price: 1, origin_iata: AAA}
          - {eticket_num: same_day, email: a@example.com, ticket_date: "2024-02-01", price: 2, origin_iata: AAA}
          - {eticket_num: updated, email: a@example.com, ticket_date: "2024-01-01", price: 3, origin_iata: AAA}
          - {eticket_num: bare, email: null, ticket_date: "2024-01-01", price: 4, origin_iata: null}
      - input: ref('stg_air_travel__ticket_updates')
        rows:
          - {eticket_num: updated, ticket_date: "2024-06-01", price: null}
          - {eticket_num: before, ticket_date: null, price: 9}
      - input: ref('passengers')
        format: csv
        rows: |
          passenger_key,email,effective_start_date,effective_end_date
          old,a@example.com,1900-01-01,2024-02-01
          new,a@example.com,2024-02-01,
    expect:
      rows:
        - {eticket_num: before, passenger_key: old, price: 9}
        - {eticket_num: same_day, passenger_key: new, price: 2}
        - {eticket_num: updated, passenger_key: new, price: 3}
        - {eticket_num: bare, passenger_key: null, price: 4}
