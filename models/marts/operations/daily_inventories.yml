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
    semantic_model:
      enabled: true
    primary_entity: center_day
    agg_time_dimension: inventory_date
    columns:
      - name: inventory_date
        description: "The UTC day. The last few can lie in the future."
        data_type: date
        constraints: &required [{type: not_null}]
        granularity: day
        dimension: {type: time}
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        constraints: *required
        entity: {name: distribution_center, type: foreign}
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
        description: "Units in stock as the day ended."
        data_type: int64
        constraints: *required
      - name: closing_cost
        description: "What the closing units cost, in dollars. Null while the cost of any of them is unknown."
        data_type: "{{ var('money_type')[target.type] }}"

    metrics:
      - name: units_received
        label: Units received
        description: "Units that came into stock."
        type: simple
        agg: sum
        expr: received_units

      - name: units_taken_from_stock
        label: Units taken from stock
        description: "Units that left stock, for orders of any status."
        type: simple
        agg: sum
        expr: sold_units

      - name: units_in_stock
        label: Units in stock
        description: "Units in stock at the end of the period."
        type: simple
        agg: sum
        expr: closing_units
        non_additive_dimension: {name: inventory_date, window_agg: max}

      - name: known_stock_cost
        label: Known stock cost
        description: "The part of the stock's cost that is known, in dollars. Use stock_cost."
        type: simple
        agg: sum
        expr: coalesce(closing_cost, 0)
        non_additive_dimension: {name: inventory_date, window_agg: max}

      - name: uncosted_centers
        label: Uncosted centers
        description: "Centers that end the period with a unit of unknown cost."
        type: simple
        agg: sum_boolean
        expr: closing_cost is null
        non_additive_dimension: {name: inventory_date, window_agg: max}

metrics:
  - name: stock_cost
    label: Stock cost
    description: "What the stock at the end of the period cost, in dollars. Null if any of it is unknown."
    type: derived
    expr: case when uncosted_centers = 0 then known_stock_cost end
    input_metrics: [{name: known_stock_cost}, {name: uncosted_centers}]

  - name: sell_through_rate
    label: Sell through rate
    description: "The share of the period's available stock, opening plus received, that left."
    type: derived
    expr: units_taken_from_stock / nullif(units_taken_from_stock + units_in_stock, 0)
    input_metrics: [{name: units_in_stock}, {name: units_taken_from_stock}]

unit_tests:
  - name: opening_stock_is_yesterdays_closing
    description: "Balances carry over quiet days, each center has its own, and an unknown cost is unknown while held."
    model: daily_inventories
    given:
      - input: ref('inventory_items')
        format: csv
        rows: |
          distribution_center_id,received_at,sold_at,is_sold,cost
          1,2025-01-01 23:59:59,2025-01-03 00:00:00,true,4
          1,2025-01-01 00:00:00,,false,6
          2,2025-01-02 00:00:00,2025-01-03 00:00:00,true,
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
