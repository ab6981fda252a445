models:
  - name: passengers
    description: >-
      One row per passenger and stay at an address. A move makes a new version; any other change overwrites them all.
      Personal data: in production it is in the sensitive dataset, with no grants.
    config:
      enabled: "{{ var('air_travel_enabled') }}"
      group: air_travel
      access: private
    data_tests:
      - sound_history:
          name: passengers_history_is_sound
          arguments:
            key: email
            valid_from: effective_start_date
            valid_to: effective_end_date
            is_current: effective_end_date is null
    columns:
      - name: passenger_key
        description: >-
          A UUID for this version, derived from the e-mail and start date: the same in every build and warehouse.
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: email
        description: "{{ doc('passenger_email') }}"
        data_type: string
        config: &personal {meta: {personal: true}}
        constraints: &required [{type: not_null}]
      - name: effective_start_date
        description: "The first day of this version. It is 1900-01-01 for a passenger's first."
        data_type: date
        constraints: *required
      - name: effective_end_date
        description: "The first day of the next version, so not part of this one. Null while it is current."
        data_type: date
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

unit_tests:
  - name: each_move_makes_a_version
    description: "Two moves and a move back make four versions, whatever the order of the updates. A new zip is a move."
    model: passengers
    given:
      - &one_ticket
        input: ref('stg_air_travel__tickets')
        rows:
          - {email: a@example.com, ticket_date: "2024-01-01", last_name: Ash, street: First, zip: "01000"}
      - input: ref('stg_air_travel__passenger_updates')
        rows:
          - {email: a@example.com, update_date: "2024-04-01", street: First, zip: "01000"}
          - {email: a@example.com, update_date: "2024-02-01", street: Second, zip: "01000"}
          - {email: a@example.com, update_date: "2024-03-01", street: Second, zip: "02000"}
    expect:
      rows:
        - {effective_start_date: "1900-01-01", effective_end_date: "2024-02-01", street: First, zip: "01000"}
        - {effective_start_date: "2024-02-01", effective_end_date: "2024-03-01", street: Second, zip: "01000"}
        - {effective_start_date: "2024-03-01", effective_end_date: "2024-04-01", street: Second, zip: "02000"}
        - {effective_start_date: "2024-04-01", effective_end_date: null, street: First, zip: "01000"}

  - name: a_new_name_overwrites_every_version
    description: "A change of name alone makes no version, even after a move, and its empty address changes nothing."
    model: passengers
    given:
      - *one_ticket
      - input: ref('stg_air_travel__passenger_updates')
        rows:
          - {email: a@example.com, update_date: "2024-02-01", last_name: Ash, street: Second}
          - {email: a@example.com, update_date: "2024-03-01", last_name: Birch, street: null}
    expect:
      rows:
        - {effective_start_date: "1900-01-01", last_name: Birch, street: First}
        - {effective_start_date: "2024-02-01", last_name: Birch, street: Second}

  - name: an_update_that_changes_nothing_makes_no_version
    description: "The key is the MD5 of `a@example.com|1900-01-01`. Somebody with no ticket yet is a passenger too."
    model: passengers
    given:
      - *one_ticket
      - input: ref('stg_air_travel__passenger_updates')
        rows:
          - {email: a@example.com, update_date: "2024-02-01", last_name: Ash, street: First, zip: "01000"}
          - {email: b@example.com, update_date: "2024-02-01", last_name: Elm, street: Third}
    expect:
      rows:
        - {passenger_key: d2616a82-28bb-3dce-8cbf-babc16f47b79, effective_end_date: null, last_name: Ash}
        - {passenger_key: e3970cef-24c4-319c-8ad5-88c3e088ecd5, effective_end_date: null, last_name: Elm}
