title: Sales
notes: "Net sales and profit, new against returning customers, and the countries, categories and products that sell."

queries:
  filtered: |
    select *
    from {{ ref('period_sales') }}
    where country_choice = {{ country }} and category_choice = {{ category }} and channel_choice = {{ channel }}

  totals: select * from {{ queries.filtered }} where period_choice = {{ period }}

  sales_headline: |
    select
        compared.comparison
        , compared.period_grain
        , coalesce(totals.net_sales, 0) as net_sales
        , coalesce(totals.order_count, 0) as order_count
        , totals.average_order_value
        , totals.gross_profit
        , totals.gross_margin
    from {{ queries.compared }}
    left join {{ queries.totals }} on compared.comparison = totals.comparison
    order by 1

  has_sales: |
    select count(*) > 0 as shown, count(*) = 0 as missing from {{ queries.totals }} where comparison = 'current'

  sales_by_month:
    sql: |
      with
          sales as (
              select * from {{ queries.filtered }}
              where is_trend_month and first_date in (select first_date from {{ queries.months }})
          )

          , parts as (
              select first_date as month, 'New' as customers, new_customer_net_sales as net_sales from sales
              union all
              select first_date, 'Returning', returning_customer_net_sales from sales
              union all
              select first_date, 'Order missing', net_sales - new_customer_net_sales - returning_customer_net_sales
              from sales
          )

      select * from parts where net_sales != 0 order by 1, 2
    formats: {net_sales: currency}

  bridge:
    sql: |
      with sums as (select * from {{ queries.totals }} where comparison = 'current')

      select 1 as position, 'Gross' as step, 'Total' as kind, 0 as low, gross_sales as high, gross_sales as amount
      from sums
      union all
      select 2, 'Cancelled', 'Deduction', gross_sales - cancelled_sales, gross_sales, -cancelled_sales from sums
      union all
      select 3, 'Returned', 'Deduction', net_sales, net_sales + returned_sales, -returned_sales from sums
      union all
      select 4, 'Net', 'Total', 0, net_sales, net_sales from sums
      union all
      select 5, 'Cost', 'Deduction', gross_profit, net_sales, -cost_of_goods from sums where gross_profit is not null
      union all
      select 6, 'Profit', 'Total', 0, gross_profit, gross_profit from sums where gross_profit is not null
      order by position
    formats: {amount: currency, high: currency, low: currency}

  sales_by_country:
    sql: |
      select country_choice as country, net_sales
      from {{ ref('period_sales') }}
      where
          period_choice = {{ period }} and comparison = 'current'
          and country_choice != 'All countries' and {{ country }} in ('All countries', country_choice)
          and category_choice = {{ category }} and channel_choice = {{ channel }}
      order by 2 desc, 1
      limit 10
    formats: {net_sales: currency}

  sales_by_category:
    sql: |
      select category_choice as category, net_sales, gross_margin
      from {{ ref('period_sales') }}
      where
          period_choice = {{ period }} and comparison = 'current'
          and category_choice != 'All categories' and {{ category }} in ('All categories', category_choice)
          and country_choice = {{ country }} and channel_choice = {{ channel }}
      order by 2 desc, 1
      limit 10
    formats: {gross_margin: percent, net_sales: currency}

  best_products:
    sql: |
      select product_name as product, count(*) as units, sum(net_sales) as net_sales
      from {{ queries.lines }}
      where
          is_net_item
          and order_date >= (select first_date from {{ queries.chosen }})
          and order_date <= (select last_date from {{ queries.chosen }})
      group by product_id, product_name
      order by 3 desc, product_id
      limit 10
    formats: {net_sales: currency, units: integer}

  orders_by_day:
    sql: |
      select order_date, count(distinct order_id) as orders
      from {{ queries.lines }}
      where
          has_order
          and order_date > (select as_of_date - interval 45 day from {{ queries.notes }})
          and order_date <= (select as_of_date from {{ queries.notes }})
      group by 1
      order by 1
    formats: {orders: integer}

charts:
  sales_headline:
    type: custom
    template: headline
    query: sales_headline
    title: "Sales in {{ queries.notes.one.period_name }}"
    subtitle: Net sales leave out cancelled and returned items. Profit is unknown if any cost is.
    value: [net_sales, order_count, average_order_value, gross_profit, gross_margin]
    style: {min_height: 164, max_height: 164}

  sales_by_month:
    type: bar
    query: sales_by_month
    title: Net sales by month
    subtitle: New customers' first orders, and returning customers' later ones
    x: month
    y: net_sales
    color: customers
    x_label: ""
    y_label: ""
    height: 320
    style:
      orientation: vertical
      stack: zero
      axis_y: {labels: {expr: "format(datum.value, '$,.0f')"}}

  bridge:
    type: bar
    query: bridge
    title: From gross sales to gross profit
    subtitle: "{{ queries.notes.one.period_name }}"
    x: step
    y: high
    y_start: low
    color: kind
    sort: {by: position, order: asc}
    x_label: ""
    y_label: ""
    height: 360
    style:
      orientation: vertical
      overlap: full
      legend: {visible: false}
      axis_x: {labels: {angle: 0}}
      axis_y: &no_axis {grid: {visible: false}, labels: {visible: false}}
      marks: {bar: {labels: {visible: true, position: above, field: amount, format: currency}}}

  sales_by_country:
    type: bar
    query: sales_by_country
    title: Net sales by country
    subtitle: "{{ queries.notes.one.period_name }}, up to ten countries"
    x: country
    y: net_sales
    x_label: ""
    y_label: ""
    height: 360
    style:
      orientation: horizontal
      axis_y: *no_axis
      marks: {bar: {size: 24, labels: {visible: true, position: above}}}

  sales_by_category:
    type: table
    query: sales_by_category
    title: Best-selling categories
    subtitle: "{{ queries.notes.one.period_name }}. A dash is an unknown margin."

  best_products:
    type: table
    query: best_products
    title: Best-selling products
    warnings_ignore: [WARN-TABLE-CRAMPED]  # A long name wraps.
    subtitle: "{{ queries.notes.one.period_name }}"

  orders_by_day:
    type: bar
    query: orders_by_day
    title: Orders by day
    subtitle: The data's last 45 days, whatever the period. The last may be unfinished.
    x: order_date
    y: orders
    x_label: ""
    y_label: ""
    height: 240
    style: {orientation: vertical}

  no_sales: {type: callout, message: No orders match this period and these filters.}

style:
  charts:
    category_colors:
      kind:
        values: {Total: "category[1]", Deduction: negative.solid}

rows:
  - visible: {query: has_sales, column: missing}
    rows: [no_sales]
  - visible: {query: has_sales, column: shown}
    rows:
      - sales_headline
      - sales_by_month
      - cols: [bridge, sales_by_country]
      - cols: [sales_by_category, best_products]
      - orders_by_day
