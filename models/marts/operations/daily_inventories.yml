models:
  - name: daily_inventories
    description: >-
      One row per day and center that has ever held stock, from the first stock movement to the last. Add up its
      balances across centers, never across days.
    config:
      access: public
    data_tests:
      - unique_grain:
          name: daily_inventories_have_one_row_per_day_and_center
          arguments:
            columns: [inventory_date, distribution_center_id]
          config: {tags: [not_nightly]}
    columns:
      - name: inventory_date
        description: "The day, in `business_time_zone`. The last few can lie in the future."
        data_type: date
        constraints: &required [{type: not_null}]
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        constraints: *required
      - name: opening_units
        description: "Units in stock as the day began: the closing units of the day before."
        data_type: int64
        constraints: *required
      - name: received_units
        description: "Units that came into stock during the day."
        data_type: int64
        constraints: *required
      - name: sold_units
        description: "Units that left stock during the day, for orders of any status."
        data_type: int64
        constraints: *required
      - name: closing_units
        description: "{{ doc('closing_units') }}"
        data_type: int64
        constraints: *required
      - name: closing_cost
        description: "What the closing units cost, in dollars. Null while the cost of any of them is unknown."
        data_type: "{{ var('money_type')[target.type] }}"

unit_tests:
  - name: opening_stock_is_yesterdays_closing
    description: "Balances carry over quiet days, each center has its own, and an unknown cost is unknown while held."
    model: daily_inventories
    given:
      - input: ref('inventory_items')
        format: csv
        rows: |
          distribution_center_id,received_date,sold_date,is_sold,cost
          1,2025-01-01,2025-01-03,true,4
          1,2025-01-01,,false,6
          2,2025-01-02,2025-01-03,true,
    expect:
      format: csv
      rows: |
        inventory_date,distribution_center_id,opening_units,received_units,sold_units,closing_units,closing_cost
        2025-01-01,1,0,2,0,2,10
        2025-01-02,1,2,0,0,2,10
        2025-01-03,1,2,0,1,1,6
        2025-01-01,2,0,0,0,0,0
        2025-01-02,2,0,1,0,1,
        2025-01-03,2,1,0,1,0,0
