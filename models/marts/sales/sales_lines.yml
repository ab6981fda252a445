models:
  - name: sales_lines
    description: >-
      One row per row of `order_lines`, with the country, category and channel that the dashboards filter by.
    config:
      access: protected
    data_tests:
      - unique_grain:
          name: sales_lines_keep_their_grain
          arguments:
            columns: [order_id, order_item_id]
          config: {tags: [not_nightly]}
    columns:
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
      - name: order_item_id
        description: "The item's id. Null for an order with no items."
        data_type: int64
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
      - name: order_date
        description: "The day on which the order was placed."
        data_type: date
      - name: country
        description: "The customer's country, or Unknown."
        data_type: string
      - name: category
        description: "The product's category, or Unknown."
        data_type: string
      - name: channel
        description: "The customer's acquisition channel, or Unknown."
        data_type: string
      - name: product_name
        description: "The product's name today, or Unknown."
        data_type: string
      - name: customer_order_number
        description: "{{ doc('customer_order_number') }}"
        data_type: int64
      - name: is_net_item
        description: "True for an item that is in net sales."
        data_type: boolean
      - name: has_order
        description: "False for an item whose order is missing from the source."
        data_type: boolean
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
      - name: cancelled_sales
        description: "{{ doc('cancelled_sales') }}"
        data_type: *money
      - name: returned_sales
        description: "{{ doc('returned_sales') }}"
        data_type: *money
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: *money
      - name: cost_of_goods
        description: "{{ doc('cost_of_goods') }}"
        data_type: *money
      - name: gross_profit
        description: "{{ doc('gross_profit') }}"
        data_type: *money
