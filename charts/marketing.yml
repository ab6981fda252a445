title: Customers and marketing
notes: "Who buys, who comes back, what brought them, and how visits turn into purchases."

queries:
  buyers: |
    select *
    from {{ ref('period_sales') }}
    where period_choice = {{ period }} and country_choice = {{ country }} and category_choice = {{ category }}

  buyer_headline: |
    select
        compared.comparison
        , compared.period_grain
        , totals.ordering_customers
        , totals.new_customers
        , totals.repeat_rate
        , totals.net_sales_per_customer
    from {{ queries.compared }}
    left join (select * from {{ queries.buyers }} where channel_choice = {{ channel }}) as totals
        on compared.comparison = totals.comparison
    order by 1

  has_buyers: |
    select count(*) > 0 as shown, count(*) = 0 as missing
    from {{ queries.buyers }}
    where comparison = 'current' and channel_choice = {{ channel }}

  sales_by_channel:
    sql: |
      select channel_choice as channel, net_sales
      from {{ queries.buyers }}
      where
          comparison = 'current'
          and channel_choice != 'All channels' and {{ channel }} in ('All channels', channel_choice)
      order by 2 desc, 1
    formats: {net_sales: currency}

  segments:
    sql: |
      select segment, count(*) as customers
      from {{ ref('customers') }}
      where
          {{ country }} in ('All countries', coalesce(country, 'Unknown'))
          and {{ channel }} in ('All channels', acquisition_channel)
      group by 1
      order by 2 desc, 1
    formats: {customers: integer}

  cohorts: |
    select
        months.period_choice as cohort
        , cohort_month
        , cohort_size
        , months_since_first_order
        , retention_rate
    from {{ ref('monthly_cohorts') }} as monthly_cohorts
    inner join {{ queries.months }} on monthly_cohorts.cohort_month = months.first_date
    where
        months_since_first_order > 0
        and activity_month <= (select last_date from {{ queries.chosen }})
        and cohort_month > (select last_date - interval 397 day from {{ queries.chosen }})
        and months_since_first_order <= 12
    order by 2, 4

  visits: select * from {{ ref('period_funnels') }} where period_choice = {{ period }}

  visit_headline: |
    select
        compared.comparison
        , compared.period_grain
        , visits.session_count
        , visits.purchase_sessions
        , visits.conversion_rate
    from {{ queries.compared }}
    left join {{ queries.visits }} on compared.comparison = visits.comparison
    order by 1

  has_visits: |
    select count(*) > 0 as shown, count(*) = 0 as missing from {{ queries.visits }} where comparison = 'current'

  funnel:
    sql: |
      with steps as (select * from {{ queries.visits }} where comparison = 'current')

      select 1 as position, 'Visited' as step, session_count as visits from steps
      union all
      select 2, 'Viewed a product', product_sessions from steps
      union all
      select 3, 'Opened the cart', cart_sessions from steps
      union all
      select 4, 'Purchased', purchase_sessions from steps
      order by position
    formats: {visits: integer}

  conversion:
    sql: |
      select first_date as month, conversion_rate
      from {{ ref('period_funnels') }}
      where is_trend_month and first_date in (select first_date from {{ queries.months }})
      order by 1
    formats: {conversion_rate: percent_whole}

  sales_by_visit:
    sql: |
      select coalesce(session_channel, 'No visit matched') as channel, sum(lines.net_sales) as net_sales
      from {{ queries.lines }}
      inner join (select order_item_id, session_channel from {{ ref('order_item_attributions') }}) as attributions
          on lines.order_item_id = attributions.order_item_id
      where
          order_date >= (select first_date from {{ queries.chosen }})
          and order_date <= (select last_date from {{ queries.chosen }})
      group by 1
      order by 2 desc, 1
    formats: {net_sales: currency}

charts:
  buyer_headline:
    type: custom
    template: headline
    query: buyer_headline
    title: "Buyers in {{ queries.notes.one.period_name }}"
    subtitle: A buyer placed an order, of any status. A first-time buyer can also have ordered again.
    value: [ordering_customers, new_customers, repeat_rate, net_sales_per_customer]
    style: &headline {min_height: 164, max_height: 164}

  sales_by_channel:
    type: bar
    query: sales_by_channel
    title: Net sales by sign-up channel
    subtitle: "{{ queries.notes.one.period_name }}, by what first brought the customer"
    x: channel
    y: net_sales
    x_label: ""
    y_label: ""
    height: 260
    style: &labelled
      orientation: horizontal
      axis_y: {grid: {visible: false}, labels: {visible: false}}
      marks: {bar: {size: 24, labels: {visible: true, position: above}}}

  sales_by_visit:
    type: bar
    query: sales_by_visit
    title: Net sales by the buying visit's channel
    subtitle: The same sales, by what brought the visit
    x: channel
    y: net_sales
    x_label: ""
    y_label: ""
    height: 260
    style: *labelled

  cohorts:
    type: custom
    template: cohorts
    query: cohorts
    title: Who orders again
    subtitle: >-
      Percent of all first-time buyers who ordered in a later month.
      {% if queries.notes.one.is_generated_source %}theLook's generator flatters new cohorts.{% endif %}
    style: {min_height: 420, max_height: 420}

  segments:
    type: bar
    query: segments
    title: Customers by segment
    subtitle: On the data's last day, whatever the period and category. Prospects have not ordered.
    x: segment
    y: customers
    x_label: ""
    y_label: ""
    height: 260
    style: *labelled

  visit_headline:
    type: custom
    template: headline
    query: visit_headline
    title: "Visits in {{ queries.notes.one.period_name }}"
    subtitle: >-
      All countries, categories and channels.
      {% if queries.notes.one.is_generated_source %}theLook records a buying visit for each item, not each order.
      {%- else %}Buying visits come from events, so they can differ from orders.{% endif %}
    value: [session_count, purchase_sessions, conversion_rate]
    style: *headline

  funnel:
    type: bar
    query: funnel
    title: From visit to purchase
    subtitle: "Visits in {{ queries.notes.one.period_name }} that reached each step"
    x: step
    y: visits
    sort: {by: position, order: asc}
    x_label: ""
    y_label: ""
    height: 280
    style: *labelled

  conversion:
    type: bar
    query: conversion
    title: Conversion by month
    subtitle: >-
      Visits with a purchase.
      {% if queries.notes.one.is_generated_source %}In theLook, signed-in visits always buy.{% endif %}
    x: month
    y: conversion_rate
    x_label: ""
    y_label: ""
    height: 280
    style: {orientation: vertical}

  no_buyers: {type: callout, message: No orders match this period and these filters.}
  no_visits: {type: callout, message: "The source has no events in this period, so visits are unknown."}

rows:
  - visible: {query: has_buyers, column: missing}
    rows: [no_buyers]
  - visible: {query: has_buyers, column: shown}
    rows:
      - buyer_headline
      - cols: [sales_by_channel, sales_by_visit]
      - cohorts
      - segments
  - visible: {query: has_visits, column: missing}
    rows: [no_visits]
  - visible: {query: has_visits, column: shown}
    rows:
      - visit_headline
      - cols: [funnel, conversion]
