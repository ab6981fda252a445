models:
  - name: jaffle_payments
    description: >-
      One row per attempt to pay, failed ones included. Built incrementally: each day of `_batched_at` is compared
      with the source, and only the days that differ are replaced.
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
      group: jaffle_shop
      access: public
      grants: "{{ var('mart_grants') | as_native }}"
    data_tests:
      - same_row_count:
          name: jaffle_payments_hold_every_source_row
          arguments:
            to: ref('stg_jaffle_shop__payments')
      - sums_reconcile:
          name: jaffle_payments_hold_every_cent
          arguments:
            to: ref('stg_jaffle_shop__payments')
            columns: [amount]
    columns:
      - name: payment_id
        description: "{{ doc('jaffle_payment_id') }}"
        data_type: int64
        constraints:
          - type: not_null
        data_tests:
          - unique
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
        data_type: int64
        constraints:
          - type: not_null
      - name: _batched_at
        description: "{{ doc('jaffle_batched_at') }}"
        data_type: timestamp
      - name: batch_date
        description: "The UTC day of `_batched_at`, and the table's partition. Null if that is."
        data_type: date
      - name: payment_method
        description: "{{ doc('jaffle_payment_method') }}"
        data_type: string
        constraints:
          - type: not_null
      - name: status
        description: "{{ doc('jaffle_payment_status') }}"
        data_type: string
        constraints:
          - type: not_null
      - name: amount
        description: "{{ doc('jaffle_payment_amount') }}"
        data_type: "{{ var('money_type')[target.type] }}"
        constraints:
          - type: not_null
      - name: _row_hash
        description: "{{ doc('row_hash') }}"
        data_type: int64
        constraints:
          - type: not_null

unit_tests:
  - name: jaffle_batch_date_is_the_utc_day
    description: "Days turn at midnight UTC. A failed payment is kept, and so is one with no time."
    model: jaffle_payments
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
    overrides:
      macros: {is_incremental: false}
    given:
      - {input: ref('stg_jaffle_shop__orders'), rows: []}
      - input: ref('stg_jaffle_shop__payments')
        rows:
          - {payment_id: 1, status: success, _batched_at: "2025-01-01 23:59:59"}
          - {payment_id: 2, status: fail, _batched_at: "2025-01-02 00:00:00"}
          - {payment_id: 3, status: success, _batched_at: null}
    expect:
      rows:
        - {payment_id: 1, batch_date: "2025-01-01"}
        - {payment_id: 2, batch_date: "2025-01-02"}
        - {payment_id: 3, batch_date: null}
