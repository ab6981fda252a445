models:
  - name: jaffle_orders
    description: >-
      One row per order, of any status, with what was paid by each method. Failed payments are no revenue.
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
      group: jaffle_shop
      access: public
      meta:
        one_row_per: jaffle_shop.orders
    data_tests:
      - same_row_count:
          name: jaffle_orders_hold_every_source_row
          arguments:
            to: ref('stg_jaffle_shop__orders')
      - rows_obey:
          name: jaffle_orders_methods_add_up
          arguments:
            key: order_id
            rules:
              methods_add_up: bank_transfer_amount + coupon_amount + credit_card_amount + gift_card_amount = amount
      - sums_reconcile:
          name: jaffle_orders_hold_every_cent_paid
          arguments:
            to: ref('stg_jaffle_shop__payments')
            columns: [amount]
            to_columns: ["case when status = 'success' then amount else 0 end"]
            needs_whole_source: true
    columns:
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
        data_type: int64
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
      - name: order_date
        description: "{{ doc('jaffle_order_date') }}"
        data_type: date
        constraints: *required
      - name: status
        description: "{{ doc('jaffle_order_status') }}"
        data_type: string
        constraints: *required
      - name: bank_transfer_amount
        description: "The part of `amount` that was paid by bank transfer, in US dollars."
        data_type: &money "{{ var('money_type')[target.type] }}"
        constraints: *required
      - name: coupon_amount
        description: "The part of `amount` that was paid by coupon, in US dollars."
        data_type: *money
        constraints: *required
      - name: credit_card_amount
        description: "The part of `amount` that was paid by credit card, in US dollars."
        data_type: *money
        constraints: *required
      - name: gift_card_amount
        description: "The part of `amount` that was paid by gift card, in US dollars."
        data_type: *money
        constraints: *required
      - name: amount
        description: "The order's successful payments in US dollars, or zero. A return does not lower it."
        data_type: *money
        constraints: *required

unit_tests:
  - name: jaffle_payments_are_pivoted_without_the_failed
    description: "Payments add up by method. An order with only a failed payment, or none, is kept at zero."
    model: jaffle_orders
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
    given:
      - input: ref('stg_jaffle_shop__orders')
        rows: [{order_id: 1}, {order_id: 2}, {order_id: 3}]
      - input: ref('stg_jaffle_shop__payments')
        rows:
          - {order_id: 1, payment_method: credit_card, status: success, amount: 10.25}
          - {order_id: 1, payment_method: credit_card, status: success, amount: 0.5}
          - {order_id: 1, payment_method: credit_card, status: fail, amount: 99}
          - {order_id: 1, payment_method: coupon, status: success, amount: 2}
          - {order_id: 2, payment_method: gift_card, status: fail, amount: 5}
    expect:
      rows:
        - {order_id: 1, coupon_amount: 2, credit_card_amount: 10.75, gift_card_amount: 0, amount: 12.75}
        - {order_id: 2, coupon_amount: 0, credit_card_amount: 0, gift_card_amount: 0, amount: 0}
        - {order_id: 3, coupon_amount: 0, credit_card_amount: 0, gift_card_amount: 0, amount: 0}
