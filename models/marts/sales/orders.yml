models:
  - name: orders
    description: >-
      One row per order placed, of any status, with the money of its items from gross to net. Use this version, v2,
      which `ref('orders')` gives.
    latest_version: 2
    config:
      access: public
      # dbt v2 would point a view of this name at the latest version, whose table has the name already.
      latest_version_pointer: {enabled: false}
      meta:
        one_row_per: ecommerce.orders
    columns:
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: ordered_at
        description: "{{ doc('ordered_at') }}"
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
      - name: first_ordered_at
        description: "{{ doc('first_ordered_at') }}"
        data_type: timestamp
      - name: order_date
        description: "The day on which the order was placed, in `business_time_zone`."
        data_type: date
      - name: status
        description: "{{ doc('order_status') }}"
        data_type: string
        constraints: *required
      - name: is_net
        description: "True if any of its items is in net sales. An order with no items in the source goes by its status."
        data_type: boolean
        constraints: *required
      - name: item_count
        description: "{{ doc('item_count') }}"
        data_type: int64
      - name: customer_order_number
        description: "{{ doc('customer_order_number') }}"
        data_type: int64
      - name: days_since_first_order
        description: "{{ doc('days_since_first_order') }}"
        data_type: int64
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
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
      # Only in version 1. It is declared here because dbt v2 does not render Jinja in a version's own `data_type`.
      - name: total_sale_price
        description: "{{ doc('gross_sales') }}"
        data_type: *money

    versions:
      - v: 2
        config:
          alias: orders
        columns:
          - include: all
            exclude: [total_sale_price]
        data_tests:
          - sums_reconcile:
              name: orders_reconcile_with_order_items
              arguments:
                to: ref('order_items')
                columns: [net_sales, gross_profit]
                by: order_id
                needs_whole_source: true

      - v: 1
        description: "Old version: use v2. Its only money column is gross, not revenue."
        # A view takes no constraints, so the columns that have them in v2 are declared again.
        columns:
          - include:
              - shipped_at
              - delivered_at
              - returned_at
              - item_count
              - customer_order_number
              - days_since_first_order
              - total_sale_price
          - name: order_id
            description: "{{ doc('order_id') }}"
            data_type: int64
          - name: customer_id
            description: "{{ doc('customer_id') }}"
            data_type: int64
          - name: ordered_at
            description: "{{ doc('ordered_at') }}"
            data_type: timestamp
          - name: status
            description: "{{ doc('order_status') }}"
            data_type: string

unit_tests:
  - name: an_order_is_net_if_any_item_is
    description: "Order 1 is returned in part, and order 2 whole. Orders 3 and 4 have no items, and go by their status."
    model: orders
    versions: {include: [2]}
    given:
      - input: ref('int_orders_with_first_order')
        format: sql
        rows: |
          with
              statuses as (
                  select 1 as order_id, 'Returned' as status union all select 2, 'Complete'
                  union all select 3, 'Complete' union all select 4, 'Cancelled'
              )
              , moments as (select timestamp '2025-01-01' as moment)
          select
              order_id, status, 1 as customer_id, 1 as item_count, 1 as customer_order_number
              , 0 as days_since_first_order, moment as ordered_at, moment as shipped_at, moment as delivered_at
              , moment as returned_at, moment as first_ordered_at
          from statuses cross join moments
      - input: ref('order_items')
        rows: [{order_id: 1, is_net: true}, {order_id: 1, is_net: false}, {order_id: 2, is_net: false}]
    expect:
      format: csv
      rows: |
        order_id,is_net
        1,true
        2,false
        3,true
        4,false
