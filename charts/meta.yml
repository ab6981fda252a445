# What every board shares. The figures come from the `period_` marts, so a board only picks rows.
source: marts

variables:
  period: {input: select, required: true, label: Period, default: Latest full month, options: {query: periods}}
  country: {input: select, required: true, label: Country, default: All countries, options: {query: countries}}
  category: {input: select, required: true, label: Category, default: All categories, options: {query: categories}}
  channel: {input: select, required: true, label: Channel, default: All channels, options: {query: channels}}

queries:
  periods: |
    select period_choice
    from {{ ref('reporting_periods') }}
    where comparison = 'current'
    order by period_choice = period_name, last_date desc, first_date desc

  countries: |
    select 'All countries' as choice
    union distinct
    select country from {{ ref('sales_lines') }}
    order by 1

  categories: |
    select 'All categories' as choice
    union distinct
    select category from {{ ref('sales_lines') }}
    order by 1

  channels: |
    select 'All channels' as choice
    union distinct
    select channel from {{ ref('sales_lines') }}
    order by 1

  # The chosen period, and the two that it is compared with.
  compared: |
    select comparison, period_name, period_grain, first_date, last_date
    from {{ ref('reporting_periods') }}
    where period_choice = {{ period }}
    order by comparison

  chosen: select * from {{ queries.compared }} where comparison = 'current'

  # The 24 months that end with the chosen period.
  months: |
    select first_date, period_choice
    from {{ ref('reporting_periods') }}
    where is_trend_month and first_date <= (select last_date from {{ queries.chosen }})
    order by first_date desc
    limit 24

  notes: |
    select
        *
        , coalesce((select period_name from {{ queries.chosen }}), 'No period') as period_name
    from {{ ref('dashboard_notes') }}

  lines: |
    select *
    from {{ ref('sales_lines') }}
    where
        {{ country }} in ('All countries', country)
        and {{ category }} in ('All categories', category)
        and {{ channel }} in ('All channels', channel)

text: |
  {% set notes = queries.notes.one -%}
  {% if notes.as_of_date %}Data up to **{{ notes.as_of_date }}**.{% else %}**The source has no orders.**{% endif %}
  {%- if notes.is_partial_source %} **The source is partial:** totals are too low, and changes may mislead.{% endif %}
  {%- if notes.is_generated_source %} The data is made up: theLook's generator crowds orders into the last six days,
  so a jump there is not growth.{% endif %}

style:
  frame: {width: 1120, margin: 24}
  # Whole figures everywhere, so that nothing is rounded to thousands.
  formats: {currency: "$,.0f", number: ",.0f"}
  fonts:
    heading: {case: none}
    subtitle: {color: dbt-grays.muted, size: 12}
    body: {size: 15}
  text: {column: {max_number: 1, max_chars: 150}}
  placeholder: {overlay: {text: Nothing in this period}}
  charts:
    table: {symbol_mode: all, pagination: {enabled: false}}
  # The default, "Data as of", would pass the time of drawing off as the data's.
  timestamp: {format: "Drawn at %H:%M UTC on %-d %b %Y"}
