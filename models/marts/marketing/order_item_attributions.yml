models:
  - name: order_item_attributions
    description: >-
      One row per unit ordered, credited in two ways: to the visit in which it was bought (last touch), and to what
      brought its customer to sign up (first touch). Either way, the rows add up to net sales.
    config:
      access: public
    data_tests:
      - sums_reconcile:
          name: order_item_attributions_reconcile_with_order_items
          arguments:
            to: ref('order_items')
            columns: [net_sales]
            by: order_item_id
    semantic_model:
      enabled: true
    columns:
      - name: order_item_id
        description: "{{ doc('order_item_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
        entity: {name: order_item, type: primary}
      - name: session_id
        description: "The visit in which the item was bought. Null if none matches. No visit is used twice."
        data_type: string
        data_tests:
          - unique
          - mostly_not_null:
              name: order_item_attributions_mostly_have_a_session
              arguments: {key: order_item_id}
              config:
                severity: "{{ 'warn' if var('partial_source') else 'error' }}"
          - mostly_not_null:
              name: order_item_attributions_lately_have_a_session
              arguments: {key: order_item_id, latest_by: ordered_at}
              config: {severity: warn}  # Tracking may have broken, or its events may only be late.
      - name: ordered_at
        description: "{{ doc('ordered_at') }}"
        data_type: timestamp
        constraints: &required [{type: not_null}]
      - name: session_channel
        description: >-
          The channel of that visit: Display, Email, Organic, Search, Social or Other. Null if none matches.
        data_type: string
        dimension: {type: categorical}
      - name: acquisition_channel
        description: "{{ doc('acquisition_channel') }}"
        data_type: string
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: "{{ var('money_type')[target.type] }}"
        constraints: *required

unit_tests:
  - name: each_item_gets_its_own_purchase_session
    description: >-
      Items 1 and 2 are one product bought twice at once. Item 3 is another product of the same order. Item 4 is
      bought again much later, in a visit that was not tracked. Item 5 was tracked twice, and item 7 not at all, which
      does not disturb items 6 and 8.
    model: order_item_attributions
    given:
      - input: ref('order_items')
        format: csv
        rows: |
          order_item_id,customer_id,product_id,created_at
          1,1,7,2025-01-01 12:00:00
          2,1,7,2025-01-01 12:00:00
          3,1,8,2025-01-01 12:02:59
          4,1,9,2025-06-01 00:00:00
          5,3,7,2025-06-10 12:02:00
          6,3,7,2025-08-10 12:00:00
          7,3,7,2025-08-10 12:00:00
          8,3,7,2025-10-10 12:00:00
      - input: ref('customers')
        rows: []
      - input: ref('sessions')
        format: csv
        rows: |
          session_id,customer_id,product_id,purchased_at,has_purchase,channel
          b,1,7,2025-01-01 12:00:00,true,Email
          c,1,7,2025-01-01 12:00:00,true,Search
          d,1,8,2025-01-01 12:00:00,true,Social
          a,2,8,2025-01-01 12:00:00,true,Display
          e,1,9,2025-01-01 12:00:00,true,Display
          f,3,7,2025-06-10 12:00:00,true,Email
          g,3,7,2025-06-10 12:01:00,true,Email
          h,3,7,2025-08-10 12:00:00,true,Email
          i,3,7,2025-10-10 12:00:00,true,Email
    expect:
      rows:
        - {order_item_id: 1, session_id: b, session_channel: Email}
        - {order_item_id: 2, session_id: c, session_channel: Search}
        - {order_item_id: 3, session_id: d, session_channel: Social}
        - {order_item_id: 4, session_id: null, session_channel: null}
        - {order_item_id: 5, session_id: g, session_channel: Email}
        - {order_item_id: 6, session_id: h, session_channel: Email}
        - {order_item_id: 7, session_id: null, session_channel: null}
        - {order_item_id: 8, session_id: i, session_channel: Email}
