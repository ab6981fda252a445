models:
  - name: order_lines
    description: >-
      One row per unit ordered, and one for each order that has no items in the source. The metrics of sales, orders and
      buyers all read it, so that each can be split by customer, product, center and channel.
    config:
      access: protected
    data_tests:
      - unique_grain:
          name: order_lines_have_one_row_per_order_and_item
          arguments:
            columns: [order_id, order_item_id]
          config: {tags: [not_nightly]}
    semantic_model:
      enabled: true
    primary_entity: customer_order
    agg_time_dimension: ordered_at
    columns:
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
      - name: order_item_id
        description: "The item's id. Null for an order with no items."
        data_type: int64
        entity: {name: order_item, type: foreign}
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
      - name: ordered_date
        description: "The day on which the order was placed. The item's own day if the source lacks that order."
        data_type: date
        granularity: day
        dimension: {name: ordered_at, type: time}
      - name: returned_date
        description: "The day on which the item came back. Null unless it is Returned."
        data_type: date
        granularity: day
        dimension: {name: returned_at, type: time}
      - name: item_status
        description: "The item's own status. Null for an order with no items."
        data_type: string
      - name: order_status
        description: "The status of the whole order. Null if the source lacks the order."
        data_type: string
        dimension: {name: status, type: categorical}
      - name: customer_order_number
        description: "{{ doc('customer_order_number') }}"
        data_type: int64
      - name: session_channel
        description: "The channel of the visit in which the item was bought. Null if none matches."
        data_type: string
        entity: {name: marketing_channel, type: foreign}
      - name: is_net
        description: "True if the item is in net sales. An order with no items goes by its status."
        data_type: boolean
      - name: is_delivered
        description: "True if the item has arrived, whether or not it then came back."
        data_type: boolean
      - name: has_order
        description: "False for an item whose order is missing from the source."
        data_type: boolean
      - name: has_item
        description: "False for an order that has no items in the source."
        data_type: boolean
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
      - name: cancelled_sales
        description: "{{ doc('cancelled_sales') }}"
        data_type: *money
      - name: returned_sales
        description: "{{ doc('returned_sales') }}"
        data_type: *money
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: *money
      - name: cost_of_goods
        description: "{{ doc('cost_of_goods') }}"
        data_type: *money
      - name: gross_profit
        description: "{{ doc('gross_profit') }}"
        data_type: *money

    metrics:
      - name: gross_sales
        label: Gross sales
        description: "{{ doc('gross_sales') }}"
        type: simple
        agg: sum
        expr: gross_sales

      - name: cancelled_sales
        label: Cancelled sales
        description: "{{ doc('cancelled_sales') }}"
        type: simple
        agg: sum
        expr: cancelled_sales

      - name: returned_sales
        label: Returned sales
        description: "{{ doc('returned_sales') }}"
        type: simple
        agg: sum
        expr: returned_sales

      - name: net_sales
        label: Net sales
        description: "{{ doc('net_sales') }}"
        type: simple
        agg: sum
        expr: net_sales

      - name: new_customer_net_sales
        label: New customer net sales
        description: "Net sales of customers' first orders, in dollars."
        type: simple
        agg: sum
        expr: case when customer_order_number = 1 then net_sales else 0 end

      - name: returning_customer_net_sales
        label: Returning customer net sales
        description: "Net sales of orders after a customer's first, in dollars."
        type: simple
        agg: sum
        expr: case when customer_order_number > 1 then net_sales else 0 end

      - name: refunds
        label: Refunds
        description: "{{ doc('refunds') }}"
        type: simple
        agg: sum
        expr: returned_sales
        agg_time_dimension: returned_at
        filter: "{{ TimeDimension('customer_order__returned_at', 'day') }} is not null"

      - name: known_cost_of_goods
        label: Known cost of goods
        description: "The part of the cost of goods that is known, in dollars. Use cost_of_goods."
        type: simple
        agg: sum
        expr: coalesce(cost_of_goods, 0)
        hidden: true

      - name: uncosted_units
        label: Uncosted units
        description: "Units in net sales whose cost is unknown. Zero unless the source is partial."
        type: simple
        agg: sum_boolean
        expr: cost_of_goods is null
        hidden: true

      - name: units_ordered
        label: Units ordered
        description: "Units ordered, of any status."
        type: simple
        agg: sum_boolean
        expr: has_item

      - name: units_sold
        label: Units sold
        description: "Units that are neither cancelled nor returned."
        type: simple
        agg: sum_boolean
        expr: has_item and is_net

      - name: units_cancelled
        label: Units cancelled
        description: "Units whose status is Cancelled."
        type: simple
        agg: sum_boolean
        expr: item_status = 'Cancelled'

      - name: units_returned
        label: Units returned
        description: "Units whose status is Returned."
        type: simple
        agg: sum_boolean
        expr: item_status = 'Returned'

      - name: units_delivered
        label: Units delivered
        description: "Units that have arrived, returned ones included, on the day of their order."
        type: simple
        agg: sum_boolean
        expr: is_delivered

      - name: order_count
        label: Order count
        description: "{{ doc('order_count') }}"
        type: simple
        agg: count_distinct
        expr: case when has_order then order_id end

      - name: net_order_count
        label: Net order count
        description: "Orders that have an item in net sales. An order with no items goes by its status."
        type: simple
        agg: count_distinct
        expr: case when has_order and is_net then order_id end

      - name: orders_in_net_sales
        label: Orders in net sales
        description: >-
          Orders that have an item in net sales. Unlike net_order_count, it leaves out orders with no items.
        type: simple
        agg: count_distinct
        expr: case when has_item and is_net then order_id end
        hidden: true

      - name: ordering_customers
        label: Ordering customers
        description: "Customers who ordered in the period, each counted once."
        type: simple
        agg: count_distinct
        expr: case when has_order then customer_id end

      - name: new_customers
        label: New customers
        description: "Customers whose first order, of any status, fell in the period."
        type: simple
        agg: count_distinct
        expr: case when customer_order_number = 1 then customer_id end

      - name: repeat_customers
        label: Repeat customers
        description: "Customers who placed an order in the period that was not their first."
        type: simple
        agg: count_distinct
        expr: case when customer_order_number > 1 then customer_id end

metrics:
  - name: cost_of_goods
    label: Cost of goods
    description: "{{ doc('cost_of_goods') }}"
    type: derived
    expr: case when uncosted_units = 0 then known_cost_of_goods end
    input_metrics: [{name: known_cost_of_goods}, {name: uncosted_units}]

  - name: gross_profit
    label: Gross profit
    description: "{{ doc('gross_profit') }}"
    type: derived
    expr: net_sales - cost_of_goods
    input_metrics: [{name: net_sales}, {name: cost_of_goods}]

  - name: gross_margin
    label: Gross margin
    description: "Gross profit as a share of net sales."
    type: ratio
    numerator: gross_profit
    denominator: net_sales

  - name: average_selling_price
    label: Average selling price
    description: "Net sales for each unit sold, in dollars."
    type: ratio
    numerator: net_sales
    denominator: units_sold

  - name: cancellation_rate
    label: Cancellation rate
    description: "The share of units ordered that were cancelled."
    type: ratio
    numerator: units_cancelled
    denominator: units_ordered

  - name: return_rate
    label: Return rate
    description: "The share of units ordered that were returned."
    type: ratio
    numerator: units_returned
    denominator: units_ordered

  - name: delivered_return_rate
    label: Delivered return rate
    description: "The share of delivered units that came back, on the day of their order."
    type: ratio
    numerator: units_returned
    denominator: units_delivered

  - name: average_order_value
    label: Average order value
    description: "AOV: net sales for each order that has an item in them, in dollars."
    type: ratio
    numerator: net_sales
    denominator: orders_in_net_sales

  - name: units_per_order
    label: Units per order
    description: "Units ordered for each order placed."
    type: ratio
    numerator: units_ordered
    denominator: order_count

  - name: repeat_rate
    label: Repeat rate
    description: "The share of the period's ordering customers who placed a repeat order in it."
    type: ratio
    numerator: repeat_customers
    denominator: ordering_customers

  - name: net_sales_per_customer
    label: Net sales per customer
    description: "Net sales for each customer who ordered in the period, in dollars."
    type: ratio
    numerator: net_sales
    denominator: ordering_customers
