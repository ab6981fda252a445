models:
  - name: airports
    description: "One row per airport that any ticket leaves from or goes to, as its latest ticket describes it."
    config:
      enabled: "{{ var('air_travel_enabled') }}"
      group: air_travel
      access: public
    columns:
      - name: airport_iata
        description: "The airport's three-letter IATA code, such as HEL."
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: airport_name
        description: "{{ doc('airport_name') }}"
        data_type: string
      - name: airport_icao
        description: "{{ doc('airport_icao') }}"
        data_type: string
      - name: city
        description: "{{ doc('airport_city') }}"
        data_type: string
      - name: country
        description: "{{ doc('airport_country') }}"
        data_type: string
      - name: latitude
        description: "{{ doc('latitude') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
      - name: longitude
        description: "{{ doc('longitude') }}"
        data_type: *float
      - name: altitude_feet
        description: "{{ doc('altitude_feet') }}"
        data_type: int64
      - name: time_zone
        description: "{{ doc('time_zone') }}"
        data_type: string

unit_tests:
  - name: an_airport_is_listed_once_from_either_end
    description: "A destination counts too, the latest name wins, and a missing airport is no row."
    model: airports
    given:
      - input: ref('stg_air_travel__tickets')
        format: csv
        rows: |
          ticket_date,origin_iata,origin_name,destination_iata,destination_name
          2024-01-01,AAA,Old name,BBB,Only a destination
          2024-02-01,,,AAA,New name
    expect:
      rows:
        - {airport_iata: AAA, airport_name: New name}
        - {airport_iata: BBB, airport_name: Only a destination}
