models:
  - name: stg_ecommerce__orders
    description: "One row per order placed, of any status."
    data_tests:
      - rows_obey:
          name: stg_ecommerce__orders_are_whole
          arguments:
            key: order_id
            times: [ordered_at, shipped_at, delivered_at, returned_at]
            rules:
              has_a_customer: customer_id is not null
              has_a_time: ordered_at is not null
              has_a_known_status: status in ('{{ var("order_statuses") | join("', '") }}')
              has_an_item_count: item_count is not null
              has_shipped: status not in ('Shipped', 'Complete', 'Returned') or shipped_at is not null
              has_arrived: status not in ('Complete', 'Returned') or delivered_at is not null
              has_come_back: status != 'Returned' or returned_at is not null
              shipped_after_ordering: shipped_at is null or shipped_at >= ordered_at
              delivered_after_shipping: delivered_at is null or delivered_at >= shipped_at
              returned_after_delivery: returned_at is null or returned_at >= delivered_at
      - rows_obey:
          name: stg_ecommerce__orders_are_in_the_past
          arguments:
            key: order_id
            rules:
              was_placed_by_tomorrow: cast(ordered_at as date) <= current_date + 1
          config: {severity: warn}  # It may be an order in advance. It counts on its own day, and does not move "now".
      - dbt_expectations.expect_table_row_count_to_be_between:
          name: stg_ecommerce__orders_is_not_empty
          arguments: {min_value: 1}
          config: {severity: warn}  # An empty source is odd, but it builds empty marts.
    columns:
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_tests:
          - primary_key
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_tests:
          - refers_to:
              arguments:
                to: ref('stg_ecommerce__users')
                field: customer_id
      - name: ordered_at
        description: "{{ doc('ordered_at') }}"
      - name: shipped_at
        description: "{{ doc('shipped_at') }}"
      - name: delivered_at
        description: "{{ doc('delivered_at') }}"
      - name: returned_at
        description: "{{ doc('returned_at') }}"
      - name: status
        description: "{{ doc('order_status') }}"
      - name: item_count
        description: "{{ doc('item_count') }}"
        data_tests:
          - dbt_expectations.expect_column_mean_to_be_between:
              name: stg_ecommerce__orders_have_the_usual_size
              arguments: {min_value: 1.1, max_value: 2}
              config: {severity: warn}  # theLook averages 1.45 items. A drift deserves a look, not a stop.
