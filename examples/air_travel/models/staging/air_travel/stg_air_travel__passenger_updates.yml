models:
  - name: stg_air_travel__passenger_updates
    description: "One row per passenger and day of change. Null means that a detail did not change. Holds personal data."
    config:
      enabled: "{{ var('air_travel_enabled') }}"
    data_tests:
      - unique_grain:
          name: stg_air_travel__passenger_updates_are_one_a_day
          arguments:
            columns: [email, update_date]
      - rows_obey:
          name: stg_air_travel__passenger_updates_are_whole
          arguments:
            key: update_date
            times: [update_date]
            rules:
              has_an_email: email != ''
              has_a_date: update_date is not null
              birth_date_is_plausible: birth_date is null or birth_date between date '1890-01-01' and current_date
    columns:
      - name: email
        description: "{{ doc('passenger_email') }}"
        config: &personal {meta: {personal: true}}
      - name: update_date
        description: "{{ doc('update_date') }}"
      - name: birth_date
        description: "{{ doc('birth_date') }}"
        config: *personal
      - name: first_name
        description: "{{ doc('first_name') }}"
        config: *personal
      - name: last_name
        description: "{{ doc('last_name') }}"
        config: *personal
      - name: gender
        description: "{{ doc('passenger_gender') }}"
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
