models:
  - name: stg_ecommerce__order_items
    description: "One row per unit ordered. All sales figures start here, so its columns and types are contracted."
    config:
      contract: {enforced: true}
    data_tests:
      - rows_obey:
          name: stg_ecommerce__order_items_are_whole
          arguments:
            key: order_item_id
            times: [created_at, shipped_at, delivered_at, returned_at]
            rules:
              has_an_order: order_id is not null
              has_a_customer: customer_id is not null
              has_a_product: product_id is not null
              has_a_time: created_at is not null
              has_a_known_status: status in ('{{ var("order_statuses") | join("', '") }}')
              price_is_finite_and_not_negative: sale_price >= 0 and sale_price < 1e9
              has_shipped: status not in ('Shipped', 'Complete', 'Returned') or shipped_at is not null
              has_arrived: status not in ('Complete', 'Returned') or delivered_at is not null
              has_come_back: status != 'Returned' or returned_at is not null
              only_returns_come_back: status = 'Returned' or returned_at is null
              delivered_after_shipping: delivered_at is null or delivered_at >= shipped_at
              returned_after_delivery: returned_at is null or returned_at >= delivered_at
    columns:
      - name: order_item_id
        description: "{{ doc('order_item_id') }}"
        data_type: int64
        data_tests:
          - primary_key
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
        data_tests:
          - refers_to:
              arguments:
                to: ref('stg_ecommerce__orders')
                field: order_id
      # assert_orders_match_their_items holds this to the order's customer, whose reference is tested.
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        data_tests:
          - refers_to:
              arguments:
                to: ref('stg_ecommerce__products')
                field: product_id
      - name: listed_inventory_item_id
        description: "{{ doc('listed_inventory_item_id') }}"
        data_type: int64
        data_tests:
          - refers_to:
              arguments:
                to: ref('stg_ecommerce__inventory_items')
                field: inventory_item_id
      - name: created_at
        description: "{{ doc('item_created_at') }}"
        data_type: timestamp
      - name: shipped_at
        description: "{{ doc('shipped_at') }}"
        data_type: timestamp
      - name: delivered_at
        description: "{{ doc('delivered_at') }}"
        data_type: timestamp
      - name: returned_at
        description: "{{ doc('returned_at') }}"
        data_type: timestamp
      - name: status
        description: "{{ doc('order_status') }}"
        data_type: string
      - name: sale_price
        description: "{{ doc('sale_price') }}"
        data_type: "{{ var('money_type')[target.type] }}"
