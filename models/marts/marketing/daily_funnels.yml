models:
  - name: daily_funnels
    description: "One row per day and traffic source that had visits, with how many reached each step."
    config:
      access: public
    data_tests:
      - unique_grain:
          name: daily_funnels_have_one_row_per_day_and_source
          arguments:
            columns: [funnel_date, traffic_source]
          config: {tags: [not_nightly]}
      - sums_reconcile:
          name: daily_funnels_hold_every_session
          arguments:
            to: ref('sessions')
            columns: [session_count]
            to_columns: ["1"]
      - rows_obey:
          name: daily_funnels_have_a_known_channel
          arguments:
            key: traffic_source
            rules:
              is_in_seed_channels: traffic_source is null or channel != 'Other'
          config: {severity: warn}  # A new source counts as Other until it is added to the seed.
    columns:
      - name: funnel_date
        description: "The day on which the visits began, in `business_time_zone`. Null for visits with no time."
        data_type: date
      - name: traffic_source
        description: "{{ doc('traffic_source') }}"
        data_type: string
      - name: channel
        description: "{{ doc('channel') }}"
        data_type: string
        constraints: &required [{type: not_null}]
      - name: session_count
        description: "Visits that began on this day."
        data_type: int64
        constraints: *required
      - name: product_session_count
        description: "Those of the visits that viewed a product."
        data_type: int64
        constraints: *required
      - name: cart_session_count
        description: "Those of the visits that opened the cart."
        data_type: int64
        constraints: *required
      - name: purchase_session_count
        description: "Those of the visits that made a purchase, on this day or a later one."
        data_type: int64
        constraints: *required

unit_tests:
  - name: each_step_counts_its_own_sessions
    description: "A visit counts in every step that it reached."
    model: daily_funnels
    given:
      - input: ref('sessions')
        format: csv
        rows: |
          session_date,traffic_source,has_product_view,has_cart,has_purchase
          2025-01-01,Email,true,true,true
          2025-01-01,Email,true,true,false
          2025-01-01,Email,true,false,false
          2025-01-01,Email,false,false,false
    expect:
      format: csv
      rows: |
        funnel_date,session_count,product_session_count,cart_session_count,purchase_session_count
        2025-01-01,4,3,2,1
