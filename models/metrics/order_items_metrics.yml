semantic_models:
  - name: order_items
    description: "Money and units, on the day of the order. They can be split by product, customer and visit."
    model: ref('order_items')
    defaults:
      agg_time_dimension: ordered_at
    entities:
      - {name: order_item, type: primary, expr: order_item_id}
      - {name: customer, type: foreign, expr: customer_id}
      - {name: product, type: foreign, expr: product_id}
    dimensions:
      - {name: ordered_at, type: time, type_params: {time_granularity: day}}
      - {name: status, type: categorical}
    measures:
      - {name: gross_sales, agg: sum}
      - {name: cancelled_sales, agg: sum}
      - {name: returned_sales, agg: sum}
      - {name: net_sales, agg: sum}
      - {name: known_cost_of_goods, agg: sum, expr: "coalesce(cost_of_goods, 0)"}
      - {name: uncosted_units, agg: sum_boolean, expr: cost_of_goods is null}
      - {name: orders_in_net_sales, agg: count_distinct, expr: case when is_net then order_id end}
      - {name: units_ordered, agg: sum, expr: "1"}
      - {name: units_sold, agg: sum_boolean, expr: is_net}
      - {name: units_cancelled, agg: sum_boolean, expr: status = 'Cancelled'}
      - {name: units_returned, agg: sum_boolean, expr: status = 'Returned'}

metrics:
  - name: gross_sales
    label: Gross sales
    description: "{{ doc('gross_sales') }}"
    type: simple
    type_params: {measure: gross_sales}

  - name: cancelled_sales
    label: Cancelled sales
    description: "{{ doc('cancelled_sales') }}"
    type: simple
    type_params: {measure: cancelled_sales}

  - name: returned_sales
    label: Returned sales
    description: "{{ doc('returned_sales') }}"
    type: simple
    type_params: {measure: returned_sales}

  - name: net_sales
    label: Net sales
    description: "{{ doc('net_sales') }}"
    type: simple
    type_params: {measure: net_sales}

  - name: known_cost_of_goods
    label: Known cost of goods
    description: "The part of the cost of goods that is known, in dollars. Use cost_of_goods."
    type: simple
    type_params: {measure: known_cost_of_goods}

  - name: uncosted_units
    label: Uncosted units
    description: "Units in net sales whose cost is unknown. Zero unless the source is partial."
    type: simple
    type_params: {measure: uncosted_units}

  - name: cost_of_goods
    label: Cost of goods
    description: "{{ doc('cost_of_goods') }}"
    type: derived
    type_params:
      expr: case when uncosted_units = 0 then known_cost_of_goods end
      metrics:
        - known_cost_of_goods
        - uncosted_units

  - name: gross_profit
    label: Gross profit
    description: "{{ doc('gross_profit') }}"
    type: derived
    type_params:
      expr: net_sales - cost_of_goods
      metrics:
        - net_sales
        - cost_of_goods

  - name: gross_margin
    label: Gross margin
    description: "Gross profit as a share of net sales."
    type: ratio
    type_params: {numerator: gross_profit, denominator: net_sales}

  - name: orders_in_net_sales
    label: Orders in net sales
    description: "Orders that have an item in net sales. Unlike net_order_count, it leaves out orders with no items."
    type: simple
    type_params: {measure: orders_in_net_sales}

  - name: units_ordered
    label: Units ordered
    description: "Units ordered, of any status."
    type: simple
    type_params: {measure: units_ordered}

  - name: units_sold
    label: Units sold
    description: "Units that are neither cancelled nor returned."
    type: simple
    type_params: {measure: units_sold}

  - name: units_cancelled
    label: Units cancelled
    description: "Units whose status is Cancelled."
    type: simple
    type_params: {measure: units_cancelled}

  - name: units_returned
    label: Units returned
    description: "Units whose status is Returned."
    type: simple
    type_params: {measure: units_returned}

  - name: average_selling_price
    label: Average selling price
    description: "Net sales for each unit sold, in dollars."
    type: ratio
    type_params: {numerator: net_sales, denominator: units_sold}

  - name: cancellation_rate
    label: Cancellation rate
    description: "The share of units ordered that were cancelled."
    type: ratio
    type_params: {numerator: units_cancelled, denominator: units_ordered}

  - name: return_rate
    label: Return rate
    description: "The share of units ordered that were returned."
    type: ratio
    type_params: {numerator: units_returned, denominator: units_ordered}

  - name: net_sales_monthly_growth
    label: Net sales monthly growth
    description: >-
      The change in net sales since the same period a month before, as a fraction. Null if there were none then.
    type: derived
    type_params:
      expr: net_sales / nullif(before, 0) - 1
      metrics:
        - net_sales
        - {name: net_sales, alias: before, offset_window: 1 month}

  - name: net_sales_yearly_growth
    label: Net sales yearly growth
    description: >-
      The change in net sales since the same period a year before, as a fraction. Null if there were none then.
    type: derived
    type_params:
      expr: net_sales / nullif(before, 0) - 1
      metrics:
        - net_sales
        - {name: net_sales, alias: before, offset_window: 1 year}

  - name: net_sales_year_to_date
    label: Net sales year to date
    description: "Net sales from 1 January to the end of the period, in dollars."
    type: cumulative
    type_params:
      measure: net_sales
      cumulative_type_params: {grain_to_date: year, period_agg: last}
