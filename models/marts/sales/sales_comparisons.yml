models:
  - name: sales_comparisons
    description: >-
      Up to four rows for each row of `order_lines`, for the metrics that compare periods: on its own day, a month
      later, a year later, and on the next 1 January. None is dated after `as_of_date`. Never sum it across purposes.
    config:
      access: protected
      meta:
        # Its rows are that view's, once for each purpose, so `make diff` passes over it.
        key_is_tested_in: order_lines
        only_repeats_rows: true
    semantic_model:
      enabled: true
    primary_entity: sales_comparison
    agg_time_dimension: comparison_date
    columns:
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
      - name: order_item_id
        description: "The item's id. Null for an order with no items."
        data_type: int64
        entity: {name: order_item, type: foreign}
      - name: purpose
        description: >-
          What the sale is to the row's day: `current`, `month before` or `year before`. A `new year` row only resets
          the year to date.
        data_type: string
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        entity: {name: customer, type: foreign}
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        entity: {name: product, type: foreign}
      - name: distribution_center_id
        description: "{{ doc('item_center_id') }}"
        data_type: int64
        entity: {name: distribution_center, type: foreign}
      - name: comparison_date
        description: "The day on which the row counts, for its purpose."
        data_type: date
        granularity: day
        dimension: {type: time}
      - name: counts_until_date
        description: "The last day whose year to date includes the row. Null if none does."
        data_type: date
        granularity: day
        dimension: {type: time}
      - name: session_channel
        description: "The channel of the visit in which the item was bought. Null if none matches."
        data_type: string
        entity: {name: marketing_channel, type: foreign}
      - name: has_order
        description: "False for an item whose order is missing from the source."
        data_type: boolean
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: "{{ var('money_type')[target.type] }}"

    metrics:
      - name: current_net_sales
        label: Current net sales
        description: "Net sales up to `as_of_date`."
        type: simple
        agg: sum
        expr: case when purpose = 'current' then net_sales else 0 end
        hidden: true

      - name: net_sales_a_month_before
        label: Net sales a month before
        description: "Net sales of the same days a month before."
        type: simple
        agg: sum
        expr: case when purpose = 'month before' then net_sales else 0 end
        hidden: true

      - name: net_sales_a_year_before
        label: Net sales a year before
        description: "Net sales of the same days a year before."
        type: simple
        agg: sum
        expr: case when purpose = 'year before' then net_sales else 0 end
        hidden: true

      - name: current_orders
        label: Current orders
        description: "Orders up to `as_of_date`."
        type: simple
        agg: count_distinct
        expr: case when purpose = 'current' and has_order then order_id end
        hidden: true

      - name: orders_a_month_before
        label: Orders a month before
        description: "Orders of the same days a month before."
        type: simple
        agg: count_distinct
        expr: case when purpose = 'month before' and has_order then order_id end
        hidden: true

# MetricFlow's own `offset_window` ignores a filter on days, and is wrong by week and by quarter.
# Each derived metric also lists a metric of `order_lines` that it uses only in a comment. MetricFlow offers only the
# dimensions that all inputs share, so this keeps the view's own dates from being offered.
metrics:
  - name: net_sales_monthly_growth
    label: Net sales monthly growth
    description: >-
      The change in net sales since the same days a month before, as a fraction. Null if there were none then. An
      unfinished period is compared up to `as_of_date`.
    type: derived
    expr: current_net_sales / nullif(net_sales_a_month_before, 0) - 1 /* split like net_sales */
    input_metrics: [{name: current_net_sales}, {name: net_sales_a_month_before}, {name: net_sales}]

  - name: net_sales_yearly_growth
    label: Net sales yearly growth
    description: >-
      The change in net sales since the same days a year before, as a fraction. Null if there were none then. An
      unfinished period is compared up to `as_of_date`.
    type: derived
    expr: current_net_sales / nullif(net_sales_a_year_before, 0) - 1 /* split like net_sales */
    input_metrics: [{name: current_net_sales}, {name: net_sales_a_year_before}, {name: net_sales}]

  - name: order_monthly_growth
    label: Order monthly growth
    description: >-
      The change in orders since the same days a month before, as a fraction. Null if there were none then. An
      unfinished period is compared up to `as_of_date`.
    type: derived
    expr: current_orders / nullif(orders_a_month_before, 0) - 1 /* split like order_count */
    input_metrics: [{name: current_orders}, {name: orders_a_month_before}, {name: order_count}]

  - name: running_net_sales
    label: Running net sales
    description: "Net sales since 1 January, on the last day of the period that has come."
    type: cumulative
    input_metric: current_net_sales
    grain_to_date: year
    period_agg: last
    # The second condition changes no figure. It lets the warehouse join on equal values, which is far quicker.
    filter: >-
      {{ TimeDimension('metric_time', 'day') }} <= {{ TimeDimension('sales_comparison__counts_until_date', 'day') }}
      and {{ TimeDimension('metric_time', 'year') }} = {{ TimeDimension('sales_comparison__counts_until_date', 'year') }}
    hidden: true

  - name: net_sales_year_to_date
    label: Net sales year to date
    description: "Net sales from 1 January to the end of the period, or to `as_of_date` if that is sooner, in dollars."
    type: derived
    expr: running_net_sales /* split like net_sales */
    input_metrics: [{name: running_net_sales}, {name: net_sales}]
