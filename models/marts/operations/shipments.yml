models:
  - name: shipments
    description: "One row per unit that has shipped, returns included, with how long it took and how far it went."
    config:
      access: public
    semantic_model:
      enabled: true
    derived_semantics:
      dimensions:
        - name: shipped_at
          description: "The day on which the unit shipped."
          type: time
          granularity: day
          expr: shipped_date
    agg_time_dimension: shipped_at
    columns:
      - name: order_item_id
        description: "{{ doc('order_item_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
        entity: {name: shipment, type: primary}
      - name: order_id
        description: "{{ doc('order_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        constraints: *required
        entity: {name: customer, type: foreign}
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        constraints: *required
        entity: {name: product, type: foreign}
      - name: distribution_center_id
        description: "{{ doc('item_center_id') }}"
        data_type: int64
        entity: {name: distribution_center, type: foreign}
      - name: shipped_at
        description: "{{ doc('shipped_at') }}"
        data_type: timestamp
        constraints: *required
      - name: delivered_at
        description: "{{ doc('delivered_at') }}"
        data_type: timestamp
      - name: shipped_date
        description: "The day on which it shipped, in `business_time_zone`."
        data_type: date
      - name: delivered_date
        description: "The day on which it arrived, in `business_time_zone`."
        data_type: date
      - name: hours_to_ship
        description: "Hours, with fractions, from the order to shipping. Null if the source lacks the order."
        data_type: &float "{{ var('float_type')[target.type] }}"
      - name: hours_to_deliver
        description: "Hours, with fractions, from shipping to delivery. Null until it is delivered."
        data_type: *float
      - name: distance_km
        description: >-
          The great-circle distance from the center to the middle of the home's region, a square of one degree, in
          whole kilometres. Null if either position is unknown.
        data_type: *float

    metrics:
      - name: units_shipped
        label: Units shipped
        description: "Units that left a center for a customer."
        type: simple
        agg: sum
        expr: "1"

      - name: average_hours_to_ship
        label: Average hours to ship
        description: "Mean hours from order to shipping, for each unit shipped."
        type: simple
        agg: average
        expr: hours_to_ship

      - name: average_hours_to_deliver
        label: Average hours to deliver
        description: "Mean hours from shipping to delivery, over the units that have arrived."
        type: simple
        agg: average
        expr: hours_to_deliver

      - name: average_distance_km
        label: Average distance km
        description: "Mean great-circle kilometres from center to home, for each unit shipped."
        type: simple
        agg: average
        expr: distance_km

unit_tests:
  - name: shipments_are_timed_from_the_order
    description: "A quarter of the equator is 10,008 km. An unshipped item is no shipment, and unknowns stay null."
    model: shipments
    given:
      - input: ref('order_items')
        format: csv
        rows: |
          order_item_id,order_id,customer_id,distribution_center_id,created_at,shipped_at,delivered_at
          1,1,1,1,2025-01-04 00:00:00,2025-01-01 01:30:00,2025-01-02 01:45:00
          2,9,9,1,2025-01-04 00:00:00,2025-01-01 01:30:00,
          3,1,1,1,2025-01-04 00:00:00,,
          4,1,2,1,2025-01-04 00:00:00,2025-01-01 00:00:00,
      - input: ref('orders')
        rows: [{order_id: 1, ordered_at: "2025-01-01 00:00:00"}]
      - input: ref('distribution_centers')
        rows: [{distribution_center_id: 1, latitude: 0, longitude: 135}]
      - input: ref('stg_ecommerce__users')
        rows:
          - {customer_id: 1, region_latitude: 0, region_longitude: -135}
          - {customer_id: 2, region_latitude: 60, region_longitude: -45}
    expect:
      rows:
        - {order_item_id: 1, hours_to_ship: 1.5, hours_to_deliver: 24.25, distance_km: 10008}
        - {order_item_id: 2, hours_to_ship: null, hours_to_deliver: null, distance_km: null}
        - {order_item_id: 4, hours_to_ship: 0, hours_to_deliver: null, distance_km: 13343}
