models:
  - name: daily_sales
    description: >-
      One row per day from the first sale to the last, with zeros on quiet days. A cancellation or return counts on
      the day of its order, except in `refunds`. The last day is usually unfinished.
    config:
      access: public
    data_tests:
      - sums_reconcile:
          name: daily_sales_reconcile_with_order_items
          arguments:
            to: ref('order_items')
            columns: [gross_sales, cancelled_sales, returned_sales, net_sales, cost_of_goods, gross_profit]
            by: sales_date
            to_by: order_date
      - sums_reconcile:
          name: daily_sales_hold_every_refund
          arguments:
            to: ref('daily_sales')
            columns: [returned_sales]
            to_columns: [refunds + later_refunds]
      - dbt_expectations.expect_column_values_to_be_within_n_moving_stdevs:
          name: daily_sales_have_the_usual_volume
          arguments:
            column_name: order_count
            date_column_name: sales_date
            trend_periods: 28
            take_diffs: false
            take_logs: false
            # Only a fall counts: sales have spikes, and theLook's last six days always are one.
            sigma_threshold_lower: -5
            sigma_threshold_upper: 1000000
          config: {severity: warn}  # A day of the last 14 with far too few orders may be a holiday, or a gap in the load.
    columns:
      - name: sales_date
        description: "The day on which the orders were placed, in `business_time_zone`."
        data_type: date
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
      - name: order_count
        description: "{{ doc('order_count') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: net_order_count
        description: "{{ doc('net_order_count') }}"
        data_type: int64
        constraints: *required
      - name: new_customer_count
        description: "Customers who placed their first order on this day, of any status."
        data_type: int64
        constraints: *required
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
      - name: refunds
        description: "{{ doc('refunds') }}"
        data_type: *money
        constraints: *required
      - name: later_refunds
        description: >-
          The price of items that came back after the last day of this table, in dollars. Zero on every other day. Each
          moves to `refunds` once its day has a row.
        data_type: *money
        constraints: *required

unit_tests:
  - name: daily_sales_has_every_day
    description: >-
      A quiet day is a row of zeros, an item without its order still counts, and one
      unknown cost makes the day's cost unknown.
    model: daily_sales
    given:
      - input: ref('orders')
        format: csv
        rows: |
          order_date,is_net,customer_order_number
          2025-01-01,true,1
          2025-01-01,false,2
          2025-01-01,false,1
      - input: ref('order_items')
        format: csv
        rows: |
          order_date,gross_sales,cancelled_sales,returned_sales,net_sales,cost_of_goods
          2025-01-01,10,0,0,10,4
          2025-01-01,5,5,0,0,0
          2025-01-01,2,0,2,0,0
          2025-01-03,7,0,0,7,3
          2025-01-03,1,0,0,1,
    expect:
      format: csv
      rows: |
        sales_date,order_count,net_order_count,new_customer_count,cancelled_sales,returned_sales,net_sales,cost_of_goods
        2025-01-01,3,1,2,5,2,10,4
        2025-01-02,0,0,0,0,0,0,0
        2025-01-03,0,0,0,0,0,8,

  - name: a_refund_counts_on_the_day_it_came_back
    description: "One that came back after the last sale adds no row, and is held apart on the last."
    model: daily_sales
    given:
      - input: ref('orders')
        rows: []
      - input: ref('order_items')
        format: csv
        rows: |
          order_date,returned_date,returned_sales
          2025-01-01,2025-01-02,2
          2025-01-01,2025-01-03,3
          2025-01-03,2025-01-04,5
    expect:
      format: csv
      rows: |
        sales_date,refunds,later_refunds
        2025-01-01,0,0
        2025-01-02,2,0
        2025-01-03,3,5
