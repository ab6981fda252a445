models:
  - name: jaffle_payments
    description: >-
      One row per attempt to pay, failed ones included. Built incrementally: each day of `_batched_at` is compared
      with the source, and only the days that differ are replaced.
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
      group: jaffle_shop
      access: public
      meta:
        one_row_per: jaffle_shop.payments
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
        constraints: &required [{type: not_null}]
        data_tests:
          - unique
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
        data_type: int64
        constraints: *required
      - name: _batched_at
        description: "{{ doc('jaffle_batched_at') }}"
        data_type: timestamp
      - name: batch_date
        description: "{{ doc('jaffle_batch_date') }}"
        data_type: date
      - name: payment_method
        description: "{{ doc('jaffle_payment_method') }}"
        data_type: string
        constraints: *required
      - name: status
        description: "{{ doc('jaffle_payment_status') }}"
        data_type: string
        constraints: *required
      - name: amount
        description: "{{ doc('jaffle_payment_amount') }}"
        data_type: "{{ var('money_type')[target.type] }}"
        constraints: *required
      - name: _row_hash
        description: "{{ doc('row_hash') }}"
        data_type: int64
        constraints: *required
