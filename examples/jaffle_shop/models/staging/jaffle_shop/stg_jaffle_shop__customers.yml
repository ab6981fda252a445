models:
  - name: stg_jaffle_shop__customers
    description: "One row per customer, with or without orders."
    config:
      enabled: "{{ var('jaffle_shop_enabled') }}"
      # Two views, so that a bare `dbt snapshot` never takes the seed's rows for the source's.
      alias: "stg_jaffle_shop__customers{{ '_sample' if var('jaffle_shop_sample') else '' }}"
    columns:
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
        data_tests:
          - primary_key
      - name: first_name
        description: "{{ doc('jaffle_first_name') }}"
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('jaffle_last_name') }}"
        config: *personal
