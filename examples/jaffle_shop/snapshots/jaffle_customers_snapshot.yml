# Stored data: a change to these columns or to `hard_deletes` needs a migration.
snapshots:
  - name: jaffle_customers_snapshot
    description: "Every version of every customer. The source has no time of change, so all columns are compared."
    relation: ref('stg_jaffle_shop__customers')
    config:
      enabled: "{{ var('jaffle_shop_enabled') and not var('sandbox') }}"
      # The seeds have a history of their own, so that it never mixes with the source's.
      alias: "jaffle_customers_{{ 'sample_' if var('jaffle_shop_sample') else '' }}snapshot"
      group: jaffle_shop
      unique_key: customer_id
      strategy: check
      check_cols: all
      hard_deletes: new_record
    columns:
      - name: customer_id
        description: "{{ doc('jaffle_customer_id') }}"
      - name: first_name
        description: "{{ doc('jaffle_first_name') }}"
        config: &personal {meta: {personal: true}}
      - name: last_name
        description: "{{ doc('jaffle_last_name') }}"
        config: *personal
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
