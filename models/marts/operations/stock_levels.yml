models:
  - name: stock_levels
    description: >-
      One row per product, center and run of days within a quarter over which its stock stood still, from its first unit to the shop's
      last stock movement. For one day's stock, take the rows whose run includes that day.
    config:
      access: protected
    data_tests:
      - unique_grain:
          name: stock_levels_have_one_row_per_product_center_and_day
          arguments:
            columns: [product_id, distribution_center_id, from_date]
          config: {tags: [not_nightly]}
    semantic_model:
      enabled: true
    primary_entity: stock_level
    agg_time_dimension: from_date
    columns:
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        entity: {name: product, type: foreign}
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        entity: {name: distribution_center, type: foreign}
      - name: from_date
        description: "The first day of the run."
        data_type: date
        granularity: day
        dimension: {type: time}
      - name: until_date
        description: "The last day of the run."
        data_type: date
        granularity: day
        dimension: {type: time}
      - name: closing_units
        description: "{{ doc('closing_units') }}"
        data_type: int64
      - name: uncosted_units
        description: "{{ doc('uncosted_units') }}"
        data_type: int64
      - name: weekly_sold_units
        description: "{{ doc('weekly_sold_units') }}"
        data_type: "{{ var('float_type')[target.type] }}"
      - name: known_cost
        description: "{{ doc('known_cost') }}"
        data_type: "{{ var('money_type')[target.type] }}"

    metrics:
      - &part
        name: stock_units_of_runs
        description: "A part of the stock metrics, with no meaning alone."
        type: simple
        hidden: true
        agg: sum
        expr: closing_units
      - {<<: *part, name: stock_known_cost_of_runs, expr: known_cost}
      - <<: *part
        name: stock_uncosted_centers_of_runs
        agg: count_distinct
        expr: case when uncosted_units > 0 then distribution_center_id end
      - {<<: *part, name: stock_weekly_rate_of_runs, expr: weekly_sold_units}

# A balance is that of the last day of a group. MetricFlow has two ways to find that day, and each fails alone:
# - `_at_end`, in `daily_stock_levels`, is right or null. Of two grains, it heeds only the one named first.
# - `_by_day` is right under any grains. With no grain at all, it adds up the days.
# So each balance is the first of the two that is not null.
metrics:
  - &by_day
    name: stock_units_by_day
    description: "A part of the stock metrics: the balance on a period's last day, if the query has a grain."
    type: cumulative
    hidden: true
    input_metric: stock_units_of_runs
    period_agg: last
    # The second condition changes no figure. It lets the warehouse join on equal values, which is far quicker.
    filter: >-
      {{ TimeDimension('metric_time', 'day') }} <= {{ TimeDimension('stock_level__until_date', 'day') }}
      and {{ TimeDimension('metric_time', 'quarter') }} = {{ TimeDimension('stock_level__until_date', 'quarter') }}
  - {<<: *by_day, name: stock_known_cost_by_day, input_metric: stock_known_cost_of_runs}
  - {<<: *by_day, name: stock_uncosted_centers_by_day, input_metric: stock_uncosted_centers_of_runs}
  - {<<: *by_day, name: stock_weekly_rate_by_day, input_metric: stock_weekly_rate_of_runs}

  - name: units_in_stock
    label: Units in stock
    description: "Units in stock at the end of the period."
    type: derived
    expr: coalesce(stock_units_at_end, stock_units_by_day)
    input_metrics: [{name: stock_units_at_end}, {name: stock_units_by_day}]

  - name: known_stock_cost
    label: Known stock cost
    description: "The part of the stock's cost that is known, in dollars."
    type: derived
    expr: coalesce(stock_known_cost_at_end, stock_known_cost_by_day)
    input_metrics: [{name: stock_known_cost_at_end}, {name: stock_known_cost_by_day}]
    hidden: true

  - name: uncosted_centers
    label: Uncosted centers
    description: "Centers that end the period with a unit of unknown cost."
    type: derived
    expr: coalesce(stock_uncosted_centers_at_end, stock_uncosted_centers_by_day)
    input_metrics: [{name: stock_uncosted_centers_at_end}, {name: stock_uncosted_centers_by_day}]
    hidden: true

  - name: weekly_units_taken
    label: Weekly units taken
    description: "Units that left stock in the 13 weeks to the end of the period, divided by 13."
    type: derived
    expr: coalesce(stock_weekly_rate_at_end, stock_weekly_rate_by_day)
    input_metrics: [{name: stock_weekly_rate_at_end}, {name: stock_weekly_rate_by_day}]
    hidden: true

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
    expr: coalesce(units_taken_from_stock, 0) / nullif(coalesce(units_taken_from_stock, 0) + units_in_stock, 0)
    input_metrics: [{name: units_in_stock}, {name: units_taken_from_stock}]

  - name: weeks_of_cover
    label: Weeks of cover
    description: >-
      Closing stock, divided by the weekly rate at which units left it over the last 13 weeks. Null if none left.
    type: derived
    expr: units_in_stock / nullif(weekly_units_taken, 0)
    input_metrics: [{name: units_in_stock}, {name: weekly_units_taken}]
