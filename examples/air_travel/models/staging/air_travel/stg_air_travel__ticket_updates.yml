models:
  - name: stg_air_travel__ticket_updates
    description: "One row per changed ticket, with its new details. Null means that a detail did not change."
    config:
      enabled: "{{ var('air_travel_enabled') }}"
    columns:
      - name: eticket_num
        description: "{{ doc('eticket_num') }}"
        data_tests:
          - primary_key
          - relationships:
              arguments:
                to: ref('stg_air_travel__tickets')
                field: eticket_num
              config:
                severity: "{{ 'warn' if var('partial_source') else 'error' }}"
      - name: ticket_date
        description: "{{ doc('ticket_date') }}"
      - name: confirmation
        description: "{{ doc('confirmation') }}"
      - name: seat
        description: "{{ doc('seat') }}"
      - name: status
        description: "{{ doc('ticket_status') }}"
        data_tests:
          - accepted_values:
              name: stg_air_travel__ticket_updates_status_is_known
              arguments:
                values: "{{ var('ticket_statuses') }}"
      - name: price
        description: "{{ doc('ticket_price') }}"
