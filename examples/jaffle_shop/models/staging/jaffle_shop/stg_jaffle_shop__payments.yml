models:
  - name: stg_jaffle_shop__payments
    description: "One row per attempt to pay, failed ones included, in dollars."
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
    data_tests:
      - rows_obey:
          name: stg_jaffle_shop__payments_are_whole
          arguments:
            key: payment_id
            times: [_batched_at]
            rules:
              has_an_order: order_id is not null
              has_a_method: payment_method is not null
              has_an_amount_of_zero_or_more: amount >= 0
    columns:
      - name: payment_id
        description: "{{ doc('jaffle_payment_id') }}"
        data_tests:
          - primary_key
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
        data_tests:
          - relationships:
              arguments:
                to: ref('stg_jaffle_shop__orders')
                field: order_id
              config:
                severity: "{{ 'warn' if var('partial_source') else 'error' }}"
      - name: _batched_at
        description: "{{ doc('jaffle_batched_at') }}"
      - name: batch_date
        description: "{{ doc('jaffle_batch_date') }}"
      - name: payment_method
        description: "{{ doc('jaffle_payment_method') }}"
        # A new method needs its column in jaffle_orders.
        data_tests:
          - accepted_values:
              name: stg_jaffle_shop__payments_method_is_known
              arguments:
                values: "{{ var('payment_methods') }}"
      - name: status
        description: "{{ doc('jaffle_payment_status') }}"
        data_tests:
          - accepted_values:
              name: stg_jaffle_shop__payments_status_is_known
              arguments:
                values: [fail, success]
      - name: amount
        description: "{{ doc('jaffle_payment_amount') }}"

unit_tests:
  - name: jaffle_batch_date_is_the_utc_day
    description: "Days turn at midnight UTC, and a payment with no time is kept."
    model: stg_jaffle_shop__payments
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('jaffle_shop_sample') }}"
    given:
      - input: source('jaffle_shop', 'payments')
        rows:
          - {id: 1, _batched_at: "2025-01-01 23:59:59"}
          - {id: 2, _batched_at: "2025-01-02 00:00:00"}
          - {id: 3, _batched_at: null}
    expect:
      rows:
        - {payment_id: 1, batch_date: "2025-01-01"}
        - {payment_id: 2, batch_date: "2025-01-02"}
        - {payment_id: 3, batch_date: null}
