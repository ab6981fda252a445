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
