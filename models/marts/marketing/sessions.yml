models:
  - name: sessions
    description: "One row per visit, whole even if it spans days. Its source and browser are the first that it names."
    config:
      access: public
    data_tests:
      - sums_reconcile:
          name: sessions_hold_every_event
          arguments:
            to: ref('events')
            columns: [event_count]
            to_columns: ["1"]
    semantic_model:
      enabled: true
    derived_semantics:
      entities:
        - {name: marketing_channel, type: foreign, expr: channel}
      dimensions:
        - name: started_at
          description: "The day on which the visit began."
          type: time
          granularity: day
          expr: session_date
    agg_time_dimension: started_at
    columns:
      - name: session_id
        description: "{{ doc('session_id') }}"
        data_type: string
        constraints: &required [{type: not_null}]
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
        entity: {name: session, type: primary}
      - name: customer_id
        description: "The customer who was signed in, and the one who bought if there were two. Null if nobody was."
        data_type: int64
        # No entity. Anonymous visits have no customer, so conversion by any attribute of customers would be 100%.
      - name: product_id
        description: "The last product that the visit viewed. Null if it viewed none."
        data_type: int64
        entity: {name: product, type: foreign}
      - name: started_at
        description: "The time of the visit's earliest event, in UTC. Null if none has a time."
        data_type: timestamp
      - name: ended_at
        description: "The time of the visit's latest event, in UTC. Null if none has a time."
        data_type: timestamp
      - name: purchased_at
        description: "The time of the visit's last purchase event, in UTC. Null if it has none."
        data_type: timestamp
      - name: session_date
        description: "The day on which the visit began, in `business_time_zone`."
        data_type: date
      - name: traffic_source
        description: "{{ doc('traffic_source') }}"
        data_type: string
        dimension: {type: categorical}
      - name: channel
        description: "{{ doc('channel') }}"
        data_type: string
        constraints: *required
        dimension: {type: categorical}
      - name: browser
        description: "{{ doc('browser') }}"
        data_type: string
        dimension: {type: categorical}
      - name: event_count
        description: "Pages opened during the visit."
        data_type: int64
        constraints: *required
      - name: has_product_view
        description: "True if the visit opened at least one product's page."
        data_type: boolean
        constraints: *required
      - name: has_cart
        description: "True if the visit opened the cart at least once."
        data_type: boolean
        constraints: *required
      - name: has_purchase
        description: "True if the visit has a purchase event, whatever became of the order."
        data_type: boolean
        constraints: *required

    metrics:
      - name: session_count
        label: Session count
        description: "Visits, signed in or anonymous."
        type: simple
        agg: sum
        expr: "1"

      - name: page_views
        label: Page views
        description: "Pages opened in the visits that began in the period."
        type: simple
        agg: sum
        expr: event_count

      - name: cart_sessions
        label: Cart sessions
        description: "Visits that opened the cart."
        type: simple
        agg: sum_boolean
        expr: has_cart

      - name: purchase_sessions
        label: Purchase sessions
        description: "Visits that made a purchase. The source has one for each item, not each order."
        type: simple
        agg: sum_boolean
        expr: has_purchase

      - name: abandoned_sessions
        label: Abandoned sessions
        description: "Visits that opened the cart and made no purchase."
        type: simple
        agg: sum_boolean
        expr: has_cart and not has_purchase

metrics:
  - name: conversion_rate
    label: Conversion rate
    description: "The share of visits that made a purchase."
    type: ratio
    numerator: purchase_sessions
    denominator: session_count

  - name: cart_abandonment_rate
    label: Cart abandonment rate
    description: "The share of visits with a cart that made no purchase."
    type: ratio
    numerator: abandoned_sessions
    denominator: cart_sessions

unit_tests:
  - name: a_session_is_whole_and_starts_with_its_first_event
    description: "It spans midnight, takes its source by sequence when times tie, and keeps a late sign-in."
    model: sessions
    overrides:
      vars: {business_time_zone: UTC}
    given:
      - input: ref('events')
        format: csv
        rows: |
          session_id,sequence_number,occurred_at,event_type,traffic_source,customer_id,product_id
          a,2,2025-01-01 23:59:00,product,Email,,7
          a,1,2025-01-01 23:59:00,product,YouTube,,8
          a,3,2025-01-02 00:01:00,cart,Adwords,5,
          a,4,2025-01-04 10:00:00,purchase,Adwords,5,
          b,1,2025-01-01 12:00:00,cancel,Radio,,
      - input: ref('seed_channels')
        rows: [{traffic_source: YouTube, channel: Display}]
    expect:
      format: csv
      rows: |
        session_id,customer_id,session_date,ended_at,channel,event_count,has_product_view,has_cart,has_purchase,product_id
        a,5,2025-01-01,2025-01-04 10:00:00,Display,4,true,true,true,7
        b,,2025-01-01,2025-01-01 12:00:00,Other,1,false,false,false,
