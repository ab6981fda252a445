semantic_models:
  - name: orders
    description: "Orders and the customers who placed them. An order can hold several categories, so it has none."
    model: ref('orders')
    defaults:
      agg_time_dimension: ordered_at
    entities:
      - {name: customer_order, type: primary, expr: order_id}
      - {name: customer, type: foreign, expr: customer_id}
    dimensions:
      - {name: ordered_at, type: time, type_params: {time_granularity: day}}
      - {name: status, type: categorical}
    measures:
      - {name: order_count, agg: sum, expr: "1"}
      - {name: net_order_count, agg: sum_boolean, expr: is_net}
      - {name: ordering_customers, agg: count_distinct, expr: customer_id}
      - {name: new_customers, agg: sum_boolean, expr: customer_order_number = 1}
      - {name: repeat_customers, agg: count_distinct, expr: case when customer_order_number > 1 then customer_id end}

metrics:
  - name: order_count
    label: Order count
    description: "{{ doc('order_count') }}"
    type: simple
    type_params: {measure: order_count}

  - name: net_order_count
    label: Net order count
    description: "{{ doc('net_order_count') }}"
    type: simple
    type_params: {measure: net_order_count}

  - name: average_order_value
    label: Average order value
    description: "Net sales for each order that has an item in them, in dollars."
    type: ratio
    type_params: {numerator: net_sales, denominator: orders_in_net_sales}

  - name: units_per_order
    label: Units per order
    description: "Units ordered for each order placed."
    type: ratio
    type_params: {numerator: units_ordered, denominator: order_count}

  - name: order_monthly_growth
    label: Order monthly growth
    description: >-
      The change in orders since the same period a month before, as a fraction. Null if there were none then.
    type: derived
    type_params:
      expr: order_count / nullif(before, 0) - 1
      metrics:
        - order_count
        - {name: order_count, alias: before, offset_window: 1 month}

  - name: ordering_customers
    label: Ordering customers
    description: "Customers who ordered in the period, each counted once."
    type: simple
    type_params: {measure: ordering_customers}

  - name: new_customers
    label: New customers
    description: "Customers whose first order, of any status, fell in the period."
    type: simple
    type_params: {measure: new_customers}

  - name: repeat_customers
    label: Repeat customers
    description: "Customers who placed an order in the period that was not their first."
    type: simple
    type_params: {measure: repeat_customers}

  - name: repeat_rate
    label: Repeat rate
    description: "The share of the period's ordering customers who placed a repeat order in it."
    type: ratio
    type_params: {numerator: repeat_customers, denominator: ordering_customers}

  - name: net_sales_per_customer
    label: Net sales per customer
    description: "Net sales for each customer who ordered in the period, in dollars."
    type: ratio
    type_params: {numerator: net_sales, denominator: ordering_customers}
