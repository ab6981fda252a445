# Stored data: a change to these columns or to `hard_deletes` needs a migration.
snapshots:
  - name: jaffle_orders_snapshot
    description: "Every version of every order. A change counts only if it moves `updated_at` forward."
    relation: ref('stg_jaffle_shop__orders')
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('sandbox') }}"
      # The seeds have a history of their own, so that it never mixes with the source's.
      alias: "jaffle_orders_{{ 'sample_' if var('jaffle_shop_sample') else '' }}snapshot"
      group: jaffle_shop
      unique_key: order_id
      strategy: timestamp
      updated_at: updated_at
      hard_deletes: new_record
    columns:
      - name: order_id
        description: "{{ doc('jaffle_order_id') }}"
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
      - name: order_date
        description: "{{ doc('jaffle_order_date') }}"
      - name: updated_at
        description: "{{ doc('jaffle_updated_at') }}"
      - name: status
        description: "{{ doc('jaffle_order_status') }}"
      - name: dbt_scd_id
        description: "{{ doc('dbt_scd_id') }}"
      - name: dbt_updated_at
        description: "{{ doc('dbt_updated_at') }}"
      - name: dbt_valid_from
        description: "{{ doc('dbt_valid_from') }}"
      - name: dbt_valid_to
        description: "{{ doc('dbt_valid_to') }}"
      - name: dbt_is_deleted
        description: "{{ doc('dbt_is_deleted') }}"
