models:
  - name: stg_ecommerce__users
    description: "One row per person who signed up. Holds personal data, so readers of the marts are not granted it."
    data_tests:
      - rows_obey:
          name: stg_ecommerce__users_are_whole
          arguments:
            key: customer_id
            times: [signed_up_at]
            rules:
              has_a_time: is_erased or signed_up_at is not null
    columns:
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_tests:
          - primary_key
      - name: signed_up_at
        description: "{{ doc('signed_up_at') }}"
      - name: is_erased
        description: "True for an id in `erased_customers`. Only the time and the source of its sign-up are kept."
      - name: age
        description: "{{ doc('age') }}"
      - name: gender
        description: "{{ doc('gender') }}"
      - name: country
        description: "{{ doc('raw_country') }}"
      - name: traffic_source
        description: "{{ doc('signup_traffic_source') }}"
      - name: region_latitude
        description: "The middle of the whole degree of latitude that the home is in. Null if its position is unknown."
      - name: region_longitude
        description: "The middle of the whole degree of longitude that the home is in. Null if its position is unknown."
      - name: first_name
        description: "{{ doc('first_name') }}"
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('last_name') }}"
        config: *personal
      - name: email
        description: "{{ doc('customer_email') }}"
        config: *personal
      - name: street_address
        description: "{{ doc('street_address') }}"
        config: *personal
      - name: postal_code
        description: "{{ doc('postal_code') }}"
        config: *personal
      - name: city
        description: "{{ doc('city') }}"
      - name: state
        description: "{{ doc('state') }}"
      - name: home_latitude
        description: "{{ doc('home_latitude') }}"
        config: *personal
      - name: home_longitude
        description: "{{ doc('home_longitude') }}"
        config: *personal

unit_tests:
  - name: a_region_hides_the_home
    description: "Two homes in one square have one region. An impossible position is unknown."
    model: stg_ecommerce__users
    overrides:
      vars: {erased_customers: [], set_aside: {}}
    given:
      - input: source('ecommerce', 'users')
        rows:
          - {id: 1, latitude: 40.01, longitude: -73.01}
          - {id: 2, latitude: 40.99, longitude: -73.99}
          - {id: 3, latitude: 999, longitude: 5}
          - {id: 4, latitude: 0, longitude: 0}
    expect:
      format: csv
      rows: |
        customer_id,region_latitude,region_longitude,home_longitude
        1,40.5,-73.5,-73.01
        2,40.5,-73.5,-73.99
        3,,,
        4,,,
