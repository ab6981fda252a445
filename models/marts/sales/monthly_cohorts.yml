models:
  - name: monthly_cohorts
    description: >-
      One row per month of first order and calendar month since, up to the month of the latest order, with zeros for
      quiet months. The latest month is usually unfinished.
    config:
      access: public
    data_tests:
      - unique_grain:
          name: monthly_cohorts_have_one_row_per_month
          arguments:
            columns: [cohort_month, months_since_first_order]
          config: {tags: [not_nightly]}
      - sums_reconcile:
          name: monthly_cohorts_reconcile_with_orders
          arguments:
            to: ref('orders')
            columns: [net_sales]
            by: extract(year from activity_month) * 100 + extract(month from activity_month)
            to_by: extract(year from order_date) * 100 + extract(month from order_date)
    columns:
      - name: cohort_month
        description: "The first day of the month in which these customers placed their first order."
        data_type: date
        constraints: &required [{type: not_null}]
      - name: months_since_first_order
        description: "Calendar months since the cohort's month, which is month 0."
        data_type: int64
        constraints: *required
      - name: activity_month
        description: "The first day of the month that this row describes."
        data_type: date
        constraints: *required
      - name: cohort_size
        description: "Customers whose first order, of any status, fell in the cohort's month."
        data_type: int64
        constraints: *required
      - name: active_customer_count
        description: "Customers of the cohort who placed an order of any status in this month."
        data_type: int64
        constraints: *required
      - name: retention_rate
        description: "Active customers as a share of the cohort, from 0 to 1. Always 1 in month 0."
        data_type: "{{ var('float_type')[target.type] }}"
        constraints: *required
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
        constraints: *required
      - name: cumulative_net_sales
        description: "The cohort's net sales from month 0 to this month, in dollars."
        data_type: *money
        constraints: *required

unit_tests:
  - name: cohorts_have_every_month
    description: "A customer counts once a month, a quiet month is a row of zeros, and months are calendar months."
    model: monthly_cohorts
    overrides:
      # With `money_type`, because dbt v2 drops the variables that are not listed here.
      vars: {business_time_zone: UTC, money_type: {bigquery: numeric, duckdb: "decimal(18, 2)"}}
    given:
      - input: ref('orders')
        format: csv
        rows: |
          customer_id,first_ordered_at,order_date,net_sales
          1,2024-12-31 23:00:00,2024-12-31,10
          2,2024-12-01 00:00:00,2024-12-01,0
          1,2024-12-31 23:00:00,2025-02-01,5
          1,2024-12-31 23:00:00,2025-02-02,1
          3,2025-02-28 00:00:00,2025-02-28,7
    expect:
      format: csv
      rows: |
        cohort_month,months_since_first_order,cohort_size,active_customer_count,retention_rate,cumulative_net_sales
        2024-12-01,0,2,2,1,10
        2024-12-01,1,2,0,0,10
        2024-12-01,2,2,1,0.5,16
        2025-02-01,0,1,1,1,7
