models:
  - name: jaffle_order_history
    description: >-
      One row per version of an order, dated by the source's `updated_at`. An order that was deleted from the source
      has no current version: its last one ends when a build first missed it.
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('sandbox') }}"
      group: jaffle_shop
      access: public
    data_tests:
      - sound_history:
          name: jaffle_order_history_is_sound
          arguments: {key: order_id}
      - current_versions_match:
          name: jaffle_order_history_matches_the_source
          arguments:
            to: ref('stg_jaffle_shop__orders')
            key: order_id
            columns: [customer_id, order_date, status]
    columns:
      - name: order_version_id
        description: "{{ doc('version_id') }}"
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
        data_type: int64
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
      - name: order_date
        description: "{{ doc('jaffle_order_date') }}"
        data_type: date
      - name: status
        description: "{{ doc('jaffle_order_status') }}"
        data_type: string

unit_tests:
  - name: a_deleted_jaffle_order_has_no_current_version
    description: "A deletion ends the last version, and is no version itself."
    model: jaffle_order_history
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('sandbox') }}"
    given:
      - input: ref('jaffle_orders_snapshot')
        rows:
          - {order_id: 1, dbt_valid_from: "2025-01-01", dbt_valid_to: "2025-02-01", dbt_is_deleted: "False"}
          - {order_id: 1, dbt_valid_from: "2025-02-01", dbt_valid_to: null, dbt_is_deleted: "False"}
          - {order_id: 2, dbt_valid_from: "2025-01-01", dbt_valid_to: "2025-03-01", dbt_is_deleted: "False"}
          - {order_id: 2, dbt_valid_from: "2025-03-01", dbt_valid_to: null, dbt_is_deleted: "True"}
    expect:
      rows:
        - {order_version_id: 1-1, valid_from: "2025-01-01", valid_to: "2025-02-01", is_current: false}
        - {order_version_id: 1-2, valid_from: "2025-02-01", valid_to: "2099-01-01", is_current: true}
        - {order_version_id: 2-1, valid_from: "2025-01-01", valid_to: "2025-03-01", is_current: false}
