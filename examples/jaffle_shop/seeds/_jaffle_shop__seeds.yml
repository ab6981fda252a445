# Invented rows, in the shape of the source tables. `make examples` loads the same files as its sample.
seeds:
  - name: seed_jaffle_shop_customers
    description: "Sample customers, which staging reads in place of the source when `jaffle_shop_sample` is true."
    config:
      enabled: "{{ var('jaffle_shop_enabled') and var('jaffle_shop_sample') }}"
      column_types:
        id: int64
        first_name: string
        last_name: string
    columns:
      - name: id
        description: "{{ doc('jaffle_customer_id') }}"
      - name: first_name
        description: "{{ doc('jaffle_first_name') }}"
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('jaffle_last_name') }}"
        config: *personal

  - name: seed_jaffle_shop_orders
    description: "Sample orders, which staging reads in place of the source when `jaffle_shop_sample` is true."
    config:
      enabled: "{{ var('jaffle_shop_enabled') and var('jaffle_shop_sample') }}"
      column_types:
        id: int64
        user_id: int64
        order_date: date
        status: string
        updated_at: timestamp
    columns:
      - name: id
        description: "{{ doc('jaffle_order_id') }}"
      - name: user_id
        description: "{{ doc('jaffle_customer_id') }}"
      - name: order_date
        description: "{{ doc('jaffle_order_date') }}"
      - name: status
        description: "{{ doc('jaffle_order_status') }}"
      - name: updated_at
        description: "{{ doc('jaffle_updated_at') }}"

  - name: seed_jaffle_shop_payments
    description: "Sample payments, which staging reads in place of the source when `jaffle_shop_sample` is true."
    config:
      enabled: "{{ var('jaffle_shop_enabled') and var('jaffle_shop_sample') }}"
      column_types:
        id: int64
        order_id: int64
        payment_method: string
        status: string
        amount: int64
        _batched_at: timestamp
    columns:
      - name: id
        description: "{{ doc('jaffle_payment_id') }}"
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
      - name: payment_method
        description: "{{ doc('jaffle_payment_method') }}"
      - name: status
        description: "{{ doc('jaffle_payment_status') }}"
      - name: amount
        description: "{{ doc('jaffle_amount_cents') }}"
      - name: _batched_at
        description: "{{ doc('jaffle_batched_at') }}"
