models:
  - name: stg_air_travel__tickets
    description: "One row per ticket as it was issued, with its nested records flattened. Holds personal data."
    config:
      enabled: "{{ var('air_travel_enabled') }}"
    data_tests:
      - rows_obey:
          name: stg_air_travel__tickets_are_whole
          arguments:
            key: eticket_num
            times: [ticket_date]
            rules:
              has_a_date: ticket_date is not null
              price_is_finite_and_not_negative: price >= 0
              birth_date_is_plausible: birth_date is null or birth_date between date '1890-01-01' and current_date
              origin_is_on_earth: coalesce(abs(origin_latitude) <= 90 and abs(origin_longitude) <= 180, true)
              destination_is_on_earth: >-
                coalesce(abs(destination_latitude) <= 90 and abs(destination_longitude) <= 180, true)
    columns:
      - name: eticket_num
        description: "{{ doc('eticket_num') }}"
        data_tests:
          - primary_key
      - name: ticket_date
        description: "{{ doc('ticket_date') }}"
      - name: confirmation
        description: "{{ doc('confirmation') }}"
      - name: seat
        description: "{{ doc('seat') }}"
      - name: status
        description: "{{ doc('ticket_status') }}"
        data_tests:
          - accepted_values:
              name: stg_air_travel__tickets_status_is_known
              arguments:
                values: "{{ var('ticket_statuses') }}"
      - name: price
        description: "{{ doc('ticket_price') }}"
      - name: airline_iata
        description: "{{ doc('airline_iata') }}"
      - name: airline_name
        description: "{{ doc('airline_name') }}"
      - name: airline_icao
        description: "{{ doc('airline_icao') }}"
      - name: airline_callsign
        description: "{{ doc('airline_callsign') }}"
      - name: airline_country
        description: "{{ doc('airline_country') }}"
      - name: origin_iata
        description: "{{ doc('origin_iata') }}"
      - name: origin_name
        description: "{{ doc('airport_name') }}"
      - name: origin_icao
        description: "{{ doc('airport_icao') }}"
      - name: origin_city
        description: "{{ doc('airport_city') }}"
      - name: origin_country
        description: "{{ doc('airport_country') }}"
      - name: origin_latitude
        description: "{{ doc('latitude') }}"
      - name: origin_longitude
        description: "{{ doc('longitude') }}"
      - name: origin_altitude_feet
        description: "{{ doc('altitude_feet') }}"
      - name: origin_time_zone
        description: "{{ doc('time_zone') }}"
      - name: destination_iata
        description: "{{ doc('destination_iata') }}"
      - name: destination_name
        description: "{{ doc('airport_name') }}"
      - name: destination_icao
        description: "{{ doc('airport_icao') }}"
      - name: destination_city
        description: "{{ doc('airport_city') }}"
      - name: destination_country
        description: "{{ doc('airport_country') }}"
      - name: destination_latitude
        description: "{{ doc('latitude') }}"
      - name: destination_longitude
        description: "{{ doc('longitude') }}"
      - name: destination_altitude_feet
        description: "{{ doc('altitude_feet') }}"
      - name: destination_time_zone
        description: "{{ doc('time_zone') }}"
      - name: email
        description: "{{ doc('passenger_email') }}"
        config: &personal {meta: {personal: true}}
      - name: first_name
        description: "{{ doc('first_name') }}"
        config: *personal
      - name: last_name
        description: "{{ doc('last_name') }}"
        config: *personal
      - name: gender
        description: "{{ doc('passenger_gender') }}"
      - name: birth_date
        description: "{{ doc('birth_date') }}"
        config: *personal
      - name: street
        description: "{{ doc('street_address') }}"
        config: *personal
      - name: city
        description: "{{ doc('city') }}"
      - name: state
        description: "{{ doc('state') }}"
      - name: zip
        description: "{{ doc('postal_code') }}"
        config: *personal
