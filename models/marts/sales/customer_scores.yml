models:
  - name: customer_scores
    description: >-
      One row per customer who had ordered by `as_of_date`, with recency, frequency and monetary (RFM) scores. It is a
      step towards `customers`, which has the same columns.
    config:
      access: protected
      meta:
        key_is_tested_in: customers  # A repeated key would repeat a customer there.
    columns:
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        constraints:
          - type: not_null
      - name: days_since_last_order
        description: "{{ doc('days_since_last_order') }}"
        data_type: int64
      - name: recency_score
        description: "{{ doc('recency_score') }}"
        data_type: int64
      - name: frequency_score
        description: "{{ doc('frequency_score') }}"
        data_type: int64
      - name: monetary_score
        description: "{{ doc('monetary_score') }}"
        data_type: int64
      - name: segment
        description: "{{ doc('segment') }}"
        data_type: string

unit_tests:
  - name: equal_values_get_equal_scores
    description: >-
      Customers 1 and 2 are alike in all but their id. Higher is better, each segment has its rule, and orders after
      `as_of_date` do not count.
    model: customer_scores
    given:
      - input: ref('orders')
        format: csv
        rows: |
          customer_id,order_date,net_sales
          1,2025-01-01,10
          2,2025-01-01,10
          3,2024-06-01,500
          4,2025-05-31,20
          5,2025-06-01,300
          5,2023-01-01,300
          6,2025-02-01,1
          6,2025-02-01,1
          1,2025-06-02,900
          7,2025-06-02,900
      - input: ref('int_as_of_date')
        format: sql
        rows: select date '2025-06-01' as as_of_date
    expect:
      format: csv
      rows: |
        customer_id,days_since_last_order,recency_score,frequency_score,monetary_score,segment
        1,151,1,1,1,Lapsed
        2,151,1,1,1,Lapsed
        3,365,1,1,4,At risk
        4,1,4,1,3,Recent
        5,0,5,4,5,Champion
        6,120,3,4,1,Loyal
