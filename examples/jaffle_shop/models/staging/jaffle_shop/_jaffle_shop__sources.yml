# `make load` reads these columns and types too. A file may leave out a column marked `optional`.
sources:
  - name: jaffle_shop
    description: "A small shop that sells toasted sandwiches: its customers, their orders and their payments."
    loader: "`make load` or `make examples`"
    database: "{{ var('jaffle_shop_project', target.database) }}"
    schema: "{{ var('jaffle_shop_dataset', 'jaffle_shop') }}"
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"

    tables:
      - name: customers
        description: "One row per customer, with or without orders."
        columns:
          - name: id
            description: "{{ doc('jaffle_customer_id') }}"
            data_type: int64
          - name: first_name
            description: "{{ doc('jaffle_first_name') }}"
            data_type: string
            config: &personal {meta: {personal: true}}
          - name: last_name
            description: "{{ doc('jaffle_last_name') }}"
            data_type: string
            config: *personal

      - name: orders
        description: "One row per order, as it stands now. An order may be deleted."
        columns:
          - name: id
            description: "{{ doc('jaffle_order_id') }}"
            data_type: int64
          - name: user_id
            description: "{{ doc('jaffle_customer_id') }}"
            data_type: int64
          - name: order_date
            description: "{{ doc('jaffle_order_date') }}"
            data_type: date
          - name: status
            description: "{{ doc('jaffle_order_status') }}"
            data_type: string
          - name: updated_at
            description: "{{ doc('jaffle_updated_at') }}"
            data_type: timestamp
            config:
              meta:
                optional: true

      - name: payments
        description: "One row per attempt to pay. An order may have several, or none."
        columns:
          - name: id
            description: "{{ doc('jaffle_payment_id') }}"
            data_type: int64
          - name: order_id
            description: "{{ doc('jaffle_order_id') }}"
            data_type: int64
          - name: payment_method
            description: "{{ doc('jaffle_payment_method') }}"
            data_type: string
          - name: status
            description: "{{ doc('jaffle_payment_status') }}"
            data_type: string
            config:
              meta:
                optional: true
          - name: amount
            description: "{{ doc('jaffle_amount_cents') }}"
            data_type: int64
          - name: _batched_at
            description: "{{ doc('jaffle_batched_at') }}"
            data_type: timestamp
            config:
              meta:
                default: load_time
                optional: true
