title: Operations
notes: "How long orders take to reach the door, and what is in stock, by distribution center."

queries:
  deliveries: |
    select *
    from {{ ref('period_deliveries') }}
    where country_choice = {{ country }} and category_choice = {{ category }} and channel_choice = {{ channel }}

  period_deliveries: select * from {{ queries.deliveries }} where period_choice = {{ period }}

  delivery_headline: |
    select
        compared.comparison
        , compared.period_grain
        , totals.units_shipped
        , totals.average_hours_to_door
        , totals.average_hours_to_ship
        , totals.average_hours_to_deliver
    from {{ queries.compared }}
    left join (select * from {{ queries.period_deliveries }} where center_choice = 'All centers') as totals
        on compared.comparison = totals.comparison
    order by 1

  has_shipments: |
    select count(*) > 0 as shown, count(*) = 0 as missing
    from {{ queries.period_deliveries }}
    where comparison = 'current'

  door_by_month:
    sql: |
      select first_date as month, average_hours_to_door as hours
      from {{ queries.deliveries }}
      where
          is_trend_month and center_choice = 'All centers'
          and first_date in (select first_date from {{ queries.months }})
      order by 1
    formats: {hours: integer}

  door_days:
    sql: |
      with
          waits as (
              select cast(least(floor((hours_to_ship + hours_to_deliver) / 24), 10) as int64) as band
              from {{ ref('shipments') }}
              where
                  hours_to_ship + hours_to_deliver is not null
                  and order_item_id in (select order_item_id from {{ queries.lines }})
                  and shipped_date >= (select first_date from {{ queries.chosen }})
                  and shipped_date <= (select last_date from {{ queries.chosen }})
          )

          , bands as (
              select band, 1 as units from waits
              {%- for band in range(11) %}
              union all select {{ band }}, 0
              {%- endfor %}
          )

      select
          band
          , concat(cast(band as string), case when band = 10 then '+' else concat('–', cast(band + 1 as string)) end)
              as days
          , cast(sum(units) as int64) as units
      from bands
      where band <= (select max(band) from waits)
      group by 1, 2
      order by 1
    formats: {units: integer}

  centers: |
    select
        center_choice as center
        , units_shipped
        , average_hours_to_door
        , average_hours_to_ship
        , average_distance_km
    from {{ queries.period_deliveries }}
    where comparison = 'current' and center_choice != 'All centers'
    order by 2 desc, 1

  stock: select * from {{ ref('period_inventories') }} where period_choice = {{ period }}

  stock_headline: |
    select compared.comparison, compared.period_grain, stock.units_in_stock, stock.stock_cost
    from {{ queries.compared }}
    left join {{ queries.stock }} on compared.comparison = stock.comparison and stock.center_choice = 'All centers'
    order by 1

  has_stock: select count(*) > 0 as shown, count(*) = 0 as missing from {{ queries.stock }} where comparison = 'current'

  stock_by_month:
    sql: |
      select first_date as month, units_in_stock
      from {{ ref('period_inventories') }}
      where
          is_trend_month and center_choice = 'All centers'
          and first_date in (select first_date from {{ queries.months }})
      order by 1
    formats: {units_in_stock: integer}

  stock_by_center:
    sql: |
      select center_choice as center, units_in_stock as units, stock_cost as cost
      from {{ queries.stock }}
      where comparison = 'current' and center_choice != 'All centers'
      order by 2 desc, 1
    formats: {cost: currency, units: integer}

charts:
  delivery_headline:
    type: custom
    template: headline
    query: delivery_headline
    title: "Deliveries in {{ queries.notes.one.period_name }}"
    subtitle: Means per unit, by the day of shipping. Door and transit times count only the units that arrived.
    value: [average_hours_to_door, average_hours_to_ship, average_hours_to_deliver, units_shipped]
    style: &headline {min_height: 164, max_height: 164}

  door_days:
    type: bar
    query: door_days
    title: Days from order to door
    subtitle: "Units shipped in {{ queries.notes.one.period_name }} that arrived"
    x: days
    y: units
    sort: {by: band, order: asc}
    x_label: Days
    y_label: ""
    height: 280
    style:
      orientation: vertical
      axis_y: {grid: {visible: false}, labels: {visible: false}}
      marks: {bar: {labels: {visible: true, position: above}}}

  door_by_month:
    type: bar
    query: door_by_month
    title: Hours from order to door, by month
    subtitle: Mean per unit that arrived. Up to 24 months.
    x: month
    y: hours
    x_label: ""
    y_label: ""
    height: 280
    style: &by_month
      orientation: vertical
      axis_y: {labels: {expr: "format(datum.value, ',')"}}

  centers:
    type: table
    query: centers
    title: Deliveries by distribution center
    subtitle: "{{ queries.notes.one.period_name }}. Mean hours and kilometres per unit. A dash is unknown."
    style:
      columns:
        center: {label: Center}
        units_shipped: {label: Units, format: integer}
        average_hours_to_door: {label: To door, format: ".1f"}
        average_hours_to_ship: {label: To ship, format: ".1f"}
        average_distance_km: {label: Km, format: integer}

  stock_headline:
    type: custom
    template: headline
    query: stock_headline
    title: "Stock at the end of {{ queries.notes.one.period_name }}"
    subtitle: All of the stock, whatever the country, category and channel.
    value: [units_in_stock, stock_cost]
    style: *headline

  stock_by_month:
    type: bar
    query: stock_by_month
    title: Units in stock, by month
    subtitle: >-
      At each month's end.{% if queries.notes.one.is_generated_source %} In theLook, unsold units pile up.{% endif %}
    x: month
    y: units_in_stock
    x_label: ""
    y_label: ""
    height: 380
    style: *by_month

  stock_by_center:
    type: table
    query: stock_by_center
    title: Stock by distribution center
    subtitle: "At the end of {{ queries.notes.one.period_name }}"

  no_shipments: {type: callout, message: No shipments match this period and these filters.}
  no_stock: {type: callout, message: "The source has no inventory items up to this period, so stock is unknown."}

rows:
  - visible: {query: has_shipments, column: missing}
    rows: [no_shipments]
  - visible: {query: has_shipments, column: shown}
    rows:
      - delivery_headline
      - cols: [door_days, door_by_month]
      - centers
  - visible: {query: has_stock, column: missing}
    rows: [no_stock]
  - visible: {query: has_stock, column: shown}
    rows:
      - stock_headline
      - cols: [stock_by_month, stock_by_center]
