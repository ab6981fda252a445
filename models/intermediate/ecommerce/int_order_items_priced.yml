models:
  - name: int_order_items_priced
    description: "Each item with its order's time and its stock unit's cost. The six money columns are defined here."
    columns:
      - name: order_item_id
        description: "{{ doc('order_item_id') }}"
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
      - name: cancelled_sales
        description: "{{ doc('cancelled_sales') }}"
      - name: returned_sales
        description: "{{ doc('returned_sales') }}"
      - name: net_sales
        description: "{{ doc('net_sales') }}"
      - name: cost_of_goods
        description: "{{ doc('cost_of_goods') }}"
      - name: gross_profit
        description: "{{ doc('gross_profit') }}"

unit_tests:
  - name: money_columns_follow_the_status
    description: "Cancelled and returned items are gross sales, but neither net sales nor a cost."
    model: int_order_items_priced
    given:
      - input: ref('stg_ecommerce__order_items')
        format: csv
        rows: |
          order_item_id,product_id,status,sale_price
          1,1,Processing,10.01
          2,1,Shipped,20.02
          3,1,Complete,30.03
          4,1,Cancelled,40.04
          5,1,Returned,50.05
          6,9,Complete,60.06
          7,9,Returned,70.07
      - input: ref('stg_ecommerce__orders')
        rows: []
      - {input: ref('stg_ecommerce__inventory_items'), rows: []}
      - input: ref('stg_ecommerce__products')
        rows:
          - {product_id: 1, cost: 4.5, retail_price: 99}
          - {product_id: 2, cost: 1, retail_price: 2}
    expect:
      format: csv
      rows: |
        order_item_id,gross_sales,cancelled_sales,returned_sales,net_sales,cost_of_goods,gross_profit
        1,10.01,0,0,10.01,4.5,5.51
        2,20.02,0,0,20.02,4.5,15.52
        3,30.03,0,0,30.03,4.5,25.53
        4,40.04,40.04,0,0,0,0
        5,50.05,0,50.05,0,0,0
        6,60.06,0,0,60.06,,
        7,70.07,0,70.07,0,0,0

  - name: a_sale_is_dated_by_its_order
    description: "An item takes its order's time, and keeps its own only when the order is missing."
    model: int_order_items_priced
    given:
      - input: ref('stg_ecommerce__order_items')
        rows:
          - {order_item_id: 1, order_id: 1, created_at: "2025-02-03 00:00:00"}
          - {order_item_id: 2, order_id: 9, created_at: "2025-02-03 00:00:00"}
      - input: ref('stg_ecommerce__orders')
        rows:
          - {order_id: 1, ordered_at: "2025-01-31 23:00:00"}
      - {input: ref('stg_ecommerce__inventory_items'), rows: []}
      - input: ref('stg_ecommerce__products')
        rows: []
    expect:
      rows:
        - {order_item_id: 1, ordered_at: "2025-01-31 23:00:00"}
        - {order_item_id: 2, ordered_at: "2025-02-03 00:00:00"}

  - name: cost_and_center_are_the_stock_units
    description: "The product's are used only where the listed unit is missing or is another product's."
    model: int_order_items_priced
    given:
      - input: ref('stg_ecommerce__order_items')
        format: csv
        rows: |
          order_item_id,product_id,listed_inventory_item_id,status
          1,7,1,Complete
          2,7,2,Complete
          3,7,3,Complete
          4,7,4,Complete
      - {input: ref('stg_ecommerce__orders'), rows: []}
      - input: ref('stg_ecommerce__inventory_items')
        rows:
          - {inventory_item_id: 1, product_id: 7, cost: 4, distribution_center_id: 1}
          - {inventory_item_id: 2, product_id: 8, cost: 4, distribution_center_id: 1}
          - {inventory_item_id: 3, product_id: 7, cost: null, distribution_center_id: 1}
      - input: ref('stg_ecommerce__products')
        rows: [{product_id: 7, cost: 5, distribution_center_id: 2}]
    expect:
      format: csv
      rows: |
        order_item_id,cost_of_goods,distribution_center_id
        1,4,1
        2,5,2
        3,,1
        4,5,2
