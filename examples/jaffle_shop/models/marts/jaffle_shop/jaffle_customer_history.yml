models:
  - name: jaffle_customer_history
    description: >-
      One row per version of a customer, from the first build on. A deleted customer has no current version. Personal
      data: in production it is in the sensitive dataset, with no grants.
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('sandbox') }}"
      group: jaffle_shop
      access: private
      schema: sensitive
    data_tests:
      - sound_history:
          name: jaffle_customer_history_is_sound
          arguments: {key: customer_id}
      - current_versions_match:
          name: jaffle_customer_history_matches_the_source
          arguments:
            to: ref('stg_jaffle_shop__customers')
            key: customer_id
            columns: [first_name, last_name]
    columns:
      - name: customer_version_id
        description: "{{ doc('version_id') }}"
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: valid_from
        description: "{{ doc('valid_from') }}"
        data_type: timestamp
        constraints: *required
      - name: valid_to
        description: "{{ doc('valid_to') }}"
        data_type: timestamp
        constraints: *required
      - name: is_current
        description: "{{ doc('is_current') }}"
        data_type: boolean
        constraints: *required
      - name: first_name
        description: "{{ doc('jaffle_first_name') }}"
        data_type: string
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('jaffle_last_name') }}"
        data_type: string
        config: *personal

unit_tests:
  - name: a_deleted_jaffle_customer_has_no_current_version
    description: "A deletion ends the last version, and is no version itself."
    model: jaffle_customer_history
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('sandbox') }}"
    given:
      - input: ref('jaffle_customers_snapshot')
        rows:
          - {customer_id: 1, dbt_valid_from: "2025-01-01", dbt_valid_to: "2025-02-01", dbt_is_deleted: "False"}
          - {customer_id: 1, dbt_valid_from: "2025-02-01", dbt_valid_to: null, dbt_is_deleted: "False"}
          - {customer_id: 2, dbt_valid_from: "2025-01-01", dbt_valid_to: "2025-03-01", dbt_is_deleted: "False"}
          - {customer_id: 2, dbt_valid_from: "2025-03-01", dbt_valid_to: null, dbt_is_deleted: "True"}
    expect:
      rows:
        - {customer_version_id: 1-1, valid_from: "2025-01-01", valid_to: "2025-02-01", is_current: false}
        - {customer_version_id: 1-2, valid_from: "2025-02-01", valid_to: "2099-01-01", is_current: true}
        - {customer_version_id: 2-1, valid_from: "2025-01-01", valid_to: "2025-03-01", is_current: false}
