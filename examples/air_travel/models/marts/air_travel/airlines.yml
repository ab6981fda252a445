models:
  - name: airlines
    description: "One row per airline on any ticket, as its latest ticket describes it."
    config:
      enabled: "{{ var('air_travel_enabled') }}"
      group: air_travel
      access: public
    columns:
      - name: airline_iata
        description: "{{ doc('airline_iata') }}"
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: airline_name
        description: "{{ doc('airline_name') }}"
        data_type: string
      - name: airline_icao
        description: "{{ doc('airline_icao') }}"
        data_type: string
      - name: callsign
        description: "{{ doc('airline_callsign') }}"
        data_type: string
      - name: country
        description: "{{ doc('airline_country') }}"
        data_type: string
