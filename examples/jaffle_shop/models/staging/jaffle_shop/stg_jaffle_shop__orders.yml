models:
  - name: stg_jaffle_shop__orders
    description: "One row per order, of any status."
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
      # Two views, so that a bare `dbt snapshot` never takes the seed's rows for the source's.
      alias: "stg_jaffle_shop__orders{{ '_sample' if var('jaffle_shop_sample') else '' }}"
    data_tests:
      - rows_obey:
          name: stg_jaffle_shop__orders_are_whole
          arguments:
            key: order_id
            times: [order_date, updated_at]
            rules:
              has_a_customer: customer_id is not null
              has_a_date: order_date is not null
              has_a_status: status is not null
    columns:
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
        data_tests:
          - primary_key
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
        data_tests:
          - relationships:
              arguments:
                to: ref('stg_jaffle_shop__customers')
                field: customer_id
              config:
                severity: "{{ 'warn' if var('partial_source') else 'error' }}"
      - name: order_date
        description: "{{ doc('jaffle_order_date') }}"
      - name: updated_at
        description: "{{ doc('jaffle_updated_at') }}"
      - name: status
        description: "{{ doc('jaffle_order_status') }}"
        data_tests:
          - accepted_values:
              name: stg_jaffle_shop__orders_status_is_known
              arguments:
                values: [completed, placed, return_pending, returned, shipped]
