models:
  - name: inventory_items
    description: "One row per unit of stock ever received, with its age and the order item for which it really left."
    config:
      access: public
      meta:
        one_row_per: ecommerce.inventory_items
    data_tests:
      - same_row_count:
          name: inventory_items_hold_every_unit
          arguments:
            to: ref('stg_ecommerce__inventory_items')
      - dbt_expectations.expect_table_aggregation_to_equal_other_table:
          name: inventory_items_leave_about_as_often_as_items_sell
          arguments:
            expression: count(sold_at) + 1
            compare_model: ref('order_items')
            compare_expression: count(*) + 1
            tolerance_percent: 1
          config: {severity: warn}  # With twice as many items as sold units, stock is probably overstated.
    semantic_model:
      enabled: true
    derived_semantics:
      dimensions:
        - name: received_at
          description: "The day on which the unit came into stock."
          type: time
          granularity: day
          expr: received_date
        - name: sold_at
          description: "The day on which the unit left stock."
          type: time
          granularity: day
          expr: sold_date
    agg_time_dimension: received_at
    columns:
      - name: inventory_item_id
        description: "{{ doc('inventory_item_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
        entity: {name: inventory_item, type: primary}
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        constraints: *required
        entity: {name: product, type: foreign}
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        constraints: *required
        entity: {name: distribution_center, type: foreign}
      - name: order_item_id
        description: "The order item for which the unit left stock. Null if it is unsold, or no item matches."
        data_type: int64
        data_tests:
          - unique
      - name: received_at
        description: "{{ doc('received_at') }}"
        data_type: timestamp
        constraints: *required
      - name: sold_at
        description: "{{ doc('sold_at') }}"
        data_type: timestamp
      - name: received_date
        description: "The day on which it came into stock, in `business_time_zone`."
        data_type: date
      - name: sold_date
        description: "The day on which it left stock, in `business_time_zone`."
        data_type: date
      - name: is_sold
        description: "True once the unit has left stock, even if its order was then cancelled or returned."
        data_type: boolean
        constraints: *required
      - name: age_days
        description: >-
          Calendar days in stock: until it was sold, or else until `as_of_date`. Zero if it arrives after that.
        data_type: int64
      - name: cost
        description: "{{ doc('cost') }}"
        data_type: "{{ var('money_type')[target.type] }}"

    metrics:
      - name: units_received
        label: Units received
        description: "Units that came into stock."
        type: simple
        agg: sum
        expr: "1"

      - name: units_taken_from_stock
        label: Units taken from stock
        description: "Units that left stock, for orders of any status."
        type: simple
        agg: sum
        expr: "1"
        agg_time_dimension: sold_at
        filter: "{{ TimeDimension('inventory_item__sold_at', 'day') }} is not null"

unit_tests:
  - name: the_sold_unit_is_not_the_listed_one
    description: "Two sales of a product in one second each get their own unit, and the listed units stay unsold."
    model: inventory_items
    overrides:
      vars: {business_time_zone: UTC}
    given:
      - input: ref('stg_ecommerce__inventory_items')
        format: csv
        rows: |
          inventory_item_id,product_id,received_at,sold_at
          1,7,2025-01-01 23:00:00,2025-01-03 01:00:00
          2,7,2025-01-01 00:00:00,
          3,7,2025-01-03 00:00:00,2025-01-03 01:00:00
          4,7,2025-03-01 00:00:00,
      - input: ref('order_items')
        rows:
          - {order_item_id: 10, product_id: 7, listed_inventory_item_id: 4, created_at: "2025-01-03 01:00:00"}
          - {order_item_id: 20, product_id: 7, listed_inventory_item_id: 2, created_at: "2025-01-03 01:00:00"}
      - {input: ref('int_as_of_date'), format: sql, rows: "select date '2025-02-01' as as_of_date"}
    expect:
      rows:
        - {inventory_item_id: 1, order_item_id: 20, is_sold: true, age_days: 2}
        - {inventory_item_id: 2, order_item_id: null, is_sold: false, age_days: 31}
        - {inventory_item_id: 3, order_item_id: 10, is_sold: true, age_days: 0}
        - {inventory_item_id: 4, order_item_id: null, is_sold: false, age_days: 0}
