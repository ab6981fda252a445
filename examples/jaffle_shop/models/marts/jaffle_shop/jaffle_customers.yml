models:
  - name: jaffle_customers
    description: >-
      One row per customer, with or without orders. Personal data: in production it is in the sensitive dataset, with
      no grants.
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
      group: jaffle_shop
      access: private
      schema: sensitive
      meta:
        one_row_per: jaffle_shop.customers
    data_tests:
      - same_row_count:
          name: jaffle_customers_hold_every_source_row
          arguments:
            to: ref('stg_jaffle_shop__customers')
      - sums_reconcile:
          name: jaffle_customers_hold_every_cent_paid
          arguments:
            to: ref('jaffle_orders')
            columns: [lifetime_value]
            to_columns: [amount]
            needs_whole_source: true
    columns:
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
      - name: first_order_date
        description: "The day of the customer's earliest order. Null if there is none."
        data_type: date
      - name: latest_order_date
        description: "The day of the customer's most recent order. Null if there is none."
        data_type: date
      - name: first_name
        description: "{{ doc('jaffle_first_name') }}"
        data_type: string
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('jaffle_last_name') }}"
        data_type: string
        config: *personal
      - name: order_count
        description: "How many orders the customer has, of any status."
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: lifetime_value
        description: "The customer's successful payments in US dollars, or zero."
        data_type: "{{ var('money_type')[target.type] }}"
        constraints: *required

unit_tests:
  - name: jaffle_customers_sum_their_orders
    description: "An unpaid order counts as an order, and a customer with no orders is kept at zero."
    model: jaffle_customers
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
    given:
      - input: ref('stg_jaffle_shop__customers')
        rows: [{customer_id: 1}, {customer_id: 2}]
      - input: ref('jaffle_orders')
        rows:
          - {customer_id: 1, order_date: "2025-02-01", amount: 10.25}
          - {customer_id: 1, order_date: "2025-03-01", amount: 0}
          - {customer_id: 1, order_date: "2025-01-01", amount: 2.5}
    expect:
      rows:
        - customer_id: 1
          first_order_date: "2025-01-01"
          latest_order_date: "2025-03-01"
          order_count: 3
          lifetime_value: 12.75
        - {customer_id: 2, first_order_date: null, latest_order_date: null, order_count: 0, lifetime_value: 0}
