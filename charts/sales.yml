title: Sales
notes: "From gross sales to gross profit, by month, category and product."

queries:
  totals: |
    with
        sums as (
            select
                coalesce(sum(gross_sales), 0) as gross_sales
                , coalesce(sum(cancelled_sales), 0) as cancelled_sales
                , coalesce(sum(returned_sales), 0) as returned_sales
                , coalesce(sum(net_sales), 0) as net_sales
                , case when count(gross_profit) = count(*) then sum(gross_profit) end as gross_profit
                , coalesce(sum(order_count), 0) as order_count
            from {{ ref('daily_sales') }}
        )

    select
        *
        , gross_profit / nullif(net_sales, 0) as gross_margin
        , net_sales / nullif((select count(distinct order_id) from {{ ref('order_items') }} where is_net), 0)
            as average_order_value
    from sums

  bridge:
    sql: |
      with totals as (select * from {{ queries.totals }})

      select 1 as position, 'Gross' as step, 'Total' as kind, 0 as low, gross_sales as high, gross_sales as amount
      from totals
      union all
      select 2, 'Cancelled', 'Deduction', gross_sales - cancelled_sales, gross_sales, -cancelled_sales from totals
      union all
      select 3, 'Returned', 'Deduction', net_sales, net_sales + returned_sales, -returned_sales from totals
      union all
      select 4, 'Net', 'Total', 0, net_sales, net_sales from totals
      union all
      select 5, 'Cost', 'Deduction', gross_profit, net_sales, gross_profit - net_sales
      from totals where gross_profit is not null
      union all
      select 6, 'Profit', 'Total', 0, gross_profit, gross_profit from totals where gross_profit is not null
      order by position
    formats: {amount: currency, high: currency, low: currency}

  days:
    sql: |
      select
          sales_date
          , cast(sales_date - interval (extract(day from sales_date) - 1) day as date) as sales_month
          , case
              when sales_date = latest_date then 'Unfinished'
              when sales_date >= latest_date - 6 then 'Last 6 days'
              else 'Earlier'
          end as period
          , order_count
          , net_sales
          , latest_date
          , latest_month
      from {{ ref('daily_sales') }}
      cross join {{ queries.latest }}
      where sales_date <= latest_date
    ignore: [WARN-MISSING-JOIN-PREDICATE]  # `latest` is one row.

  months:
    sql: |
      select sales_month, period, sum(net_sales) as net_sales
      from {{ queries.days }}
      where sales_month < latest_month and sales_month >= latest_month - 731
      group by 1, 2
      order by 1, 2
    formats: {net_sales: currency}

  recent_days: |
    select sales_date, period, order_count
    from {{ queries.days }}
    where sales_date > latest_date - 45
    order by 1

  categories:
    sql: |
      select
          coalesce(products.category, 'Unknown') as category
          , sum(order_items.net_sales) as net_sales
          , case when count(order_items.gross_profit) = count(*) then sum(order_items.gross_profit) end
          / nullif(sum(order_items.net_sales), 0) as gross_margin
      from {{ ref('order_items') }} as order_items
      left join {{ ref('products') }} as products on order_items.product_id = products.product_id
      group by 1
      order by 2 desc, 1
    formats: {gross_margin: percent_whole, net_sales: currency}

  best_categories:
    sql: select category, net_sales from {{ queries.categories }} order by net_sales desc, category limit 8
    formats: {net_sales: currency}

  best_products:
    sql: |
      select coalesce(product_name, 'No name') as product, units_sold, net_sales
      from {{ ref('products') }}
      where net_sales > 0
      order by net_sales desc, product_id
      limit 8
    formats: {net_sales: currency_whole, units_sold: integer}

charts:
  gross_sales:
    type: kpi
    query: totals
    value: gross_sales
    label: Gross sales
    style: &dollars {value: {format: currency}}
  net_sales: {type: kpi, query: totals, value: net_sales, label: Net sales, style: *dollars}
  gross_margin:
    type: kpi
    query: totals
    value: gross_margin
    label: Gross margin on net sales
    style: {value: {format: percent}}
  order_count: {type: kpi, query: totals, value: order_count, label: Orders placed, style: {value: {format: ",.0f"}}}
  average_order_value:
    type: kpi
    query: totals
    value: average_order_value
    label: Average net order value
    style: {value: {format: currency_full}}

  bridge:
    type: bar
    query: bridge
    title: From gross sales to gross profit
    subtitle: All time. Cost of goods and profit are left out if any cost is unknown.
    x: step
    y: high
    y_start: low
    color: kind
    sort: {by: position, order: asc}
    x_label: ""
    y_label: US dollars
    height: 340
    style:
      orientation: vertical
      overlap: full
      legend: {visible: false}
      axis_x: {labels: {angle: 0}}
      axis_y: {grid: {visible: false}}
      marks: {bar: {labels: {visible: true, position: above, field: amount, format: currency}}}

  months:
    type: bar
    query: months
    title: Net sales by month
    subtitle: The last 24 finished months, without the month of the latest order
    x: sales_month
    y: net_sales
    color: period
    x_label: Month of the order
    y_label: US dollars
    height: 340
    style: {orientation: vertical, stack: zero}

  recent_days:
    type: bar
    query: recent_days
    title: Orders by day
    subtitle: The last 45 days. theLook's generator always crowds orders into the last six, so that spike is not growth.
    x: sales_date
    y: order_count
    color: period
    x_label: Day of the order (UTC)
    y_label: Orders placed
    height: 260
    style: {orientation: vertical, stack: zero}

  category_sales:
    type: bar
    query: best_categories
    title: Best-selling categories
    subtitle: By net sales, all time
    x: category
    y: net_sales
    x_label: ""
    y_label: US dollars
    height: 300
    style:
      orientation: horizontal
      axis_y: {grid: {visible: false}}
      marks: {bar: {labels: {visible: true, position: above}}}

  category_margins:
    type: bar
    query: categories
    title: Gross margin by category
    subtitle: Gross profit ÷ net sales, all time. There is no bar where a cost is unknown.
    x: category
    y: gross_margin
    sort: {by: gross_margin, order: desc}
    x_label: ""
    y_label: Gross margin
    height: 340
    style:
      orientation: vertical
      axis_x: {labels: {angle: -40}}
      axis_y: {grid: {visible: false}}
      marks: {bar: {labels: {visible: true, position: above}}}

  best_products:
    type: table
    query: best_products
    title: Best-selling products
    subtitle: By net sales, all time

style:
  charts:
    category_colors:
      kind:
        values: {Total: "category[1]", Deduction: negative.solid}
      period:
        values: {Earlier: "category[1]", Last 6 days: warning.solid, Unfinished: dbt-grays.muted}

rows:
  - text: Every order placed. Net is gross less cancellations and returns.
  - cols: [gross_sales, net_sales, gross_margin, order_count, average_order_value]
  - cols: [bridge, months]
  - recent_days
  - category_margins
  - cols: [category_sales, best_products]
