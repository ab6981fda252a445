models:
  - name: customer_contacts
    description: >-
      One row per account, with its name, e-mail and address. Personal data: in production it has a dataset of its own
      and no grants, and only the sales group's models may refer to it.
    config:
      access: private
      group: sales
    columns:
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: first_name
        description: "{{ doc('first_name') }}"
        data_type: string
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('last_name') }}"
        data_type: string
        config: *personal
      - name: email
        description: "{{ doc('customer_email') }}"
        data_type: string
        config: *personal
      - name: street_address
        description: "{{ doc('street_address') }}"
        data_type: string
        config: *personal
      - name: postal_code
        description: "{{ doc('postal_code') }}"
        data_type: string
        config: *personal
      - name: city
        description: "{{ doc('city') }}"
        data_type: string
      - name: state
        description: "{{ doc('state') }}"
        data_type: string
      - name: country
        description: "{{ doc('country') }}"
        data_type: string
      - name: home_latitude
        description: "{{ doc('home_latitude') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
        config: *personal
      - name: home_longitude
        description: "{{ doc('home_longitude') }}"
        data_type: *float
        config: *personal
