models:
  - name: order_items
    description: >-
      One row per unit ordered, of any status, dated by its order. It holds every cent of the source, and the other
      sales marts reconcile with it.
    config:
      access: public
      meta:
        one_row_per: ecommerce.order_items
    data_tests:
      - sums_reconcile:
          name: order_items_hold_every_cent_of_the_source
          arguments:
            to: ref('stg_ecommerce__order_items')
            columns: [gross_sales]
            to_columns: [sale_price]
            by: order_item_id
      - rows_obey:
          name: order_items_add_up
          arguments:
            key: order_item_id
            rules:
              net_is_gross_less_cancelled_and_returned: net_sales = gross_sales - cancelled_sales - returned_sales
              profit_is_net_less_cost: gross_profit is not distinct from net_sales - cost_of_goods
    semantic_model:
      enabled: true
    columns:
      - name: order_item_id
        description: "{{ doc('order_item_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
        entity: {name: order_item, type: primary}
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        constraints: *required
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        constraints: *required
      - name: distribution_center_id
        description: "{{ doc('item_center_id') }}"
        data_type: int64
      - name: listed_inventory_item_id
        description: "{{ doc('listed_inventory_item_id') }}"
        data_type: int64
      - name: ordered_at
        description: "When the item's order was placed, in UTC. The item's own time if the source lacks that order."
        data_type: timestamp
        constraints: *required
      - name: created_at
        description: "{{ doc('item_created_at') }}"
        data_type: timestamp
        constraints: *required
      - name: shipped_at
        description: "{{ doc('shipped_at') }}"
        data_type: timestamp
      - name: delivered_at
        description: "{{ doc('delivered_at') }}"
        data_type: timestamp
      - name: returned_at
        description: "{{ doc('returned_at') }}"
        data_type: timestamp
      - name: order_date
        description: "The day of `ordered_at`, in `business_time_zone`."
        data_type: date
      - name: returned_date
        description: "The day on which it came back, in `business_time_zone`."
        data_type: date
      - name: status
        description: "{{ doc('order_status') }}"
        data_type: string
        constraints: *required
        dimension: {type: categorical}
      - name: is_net
        description: "{{ doc('is_net') }}"
        data_type: boolean
        constraints: *required
      - name: sale_price
        description: "{{ doc('sale_price') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
        constraints: *required
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
        data_type: *money
        constraints: *required
      - name: cancelled_sales
        description: "{{ doc('cancelled_sales') }}"
        data_type: *money
        constraints: *required
      - name: returned_sales
        description: "{{ doc('returned_sales') }}"
        data_type: *money
        constraints: *required
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: *money
        constraints: *required
      - name: cost_of_goods
        description: "{{ doc('cost_of_goods') }}"
        data_type: *money
      - name: gross_profit
        description: "{{ doc('gross_profit') }}"
        data_type: *money
