models:
  - name: events
    description: >-
      One row per page view. Built incrementally: each partition is compared with the source, and only those that differ
      are replaced. On BigQuery, filter on `event_date` to read fewer partitions.
    config:
      access: public
      meta:
        one_row_per: ecommerce.events
        # The rows are staging's, one for one, and testing the key twice would read it twice.
        key_is_tested_in: stg_ecommerce__events
    data_tests:
      - same_row_count:
          name: events_hold_every_source_row
          arguments:
            to: ref('stg_ecommerce__events')
    columns:
      - name: event_id
        description: "{{ doc('event_id') }}"
        data_type: int64
        constraints: &required
          # In the sandbox this is a view, which takes no constraints.
          - {type: not_null, warn_unsupported: "{{ (not var('sandbox')) | as_bool }}"}
      - name: session_id
        description: "{{ doc('session_id') }}"
        data_type: string
        constraints: *required
      - name: customer_id
        description: "{{ doc('visitor_customer_id') }}"
        data_type: int64
      - name: product_id
        description: "{{ doc('viewed_product_id') }}"
        data_type: int64
      - name: occurred_at
        description: "{{ doc('occurred_at') }}"
        data_type: timestamp
      - name: event_date
        description: "{{ doc('event_date') }}"
        data_type: date
        data_tests:
          # Here, not in staging, because BigQuery then reads only the partition of nulls.
          - not_null:
              name: events_have_a_time
              config: {severity: warn}  # The event is kept, on no day.
      - name: sequence_number
        description: "{{ doc('sequence_number') }}"
        data_type: int64
      - name: event_type
        description: "{{ doc('event_type') }}"
        data_type: string
      - name: traffic_source
        description: "{{ doc('traffic_source') }}"
        data_type: string
      - name: browser
        description: "{{ doc('browser') }}"
        data_type: string
      - name: uri
        description: "{{ doc('uri') }}"
        data_type: string
      - name: _row_hash
        description: "{{ doc('row_hash') }}"
        data_type: int64
        constraints: *required
