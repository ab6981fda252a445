models:
  - name: period_deliveries
    description: >-
      The dashboards' delivery figures, by the day of shipping, for each period and each combination of filters that has
      a shipment. Totals have rows of their own, so filter on every column of the grain and never add rows up.
    config:
      access: protected
      meta:
        # It adds the same rows up in millions of ways, so `make diff` passes over it.
        only_repeats_rows: true
    data_tests:
      - unique_grain:
          name: period_deliveries_keep_their_grain
          arguments:
            columns: [period_choice, comparison, country_choice, category_choice, channel_choice, center_choice]
          # Every period is grouped alike, and all of them together are millions of rows.
          config: {tags: [not_nightly], where: "period_choice = 'Latest full month'"}
    columns:
      - name: period_choice
        description: "{{ doc('period_choice') }}"
        data_type: string
      - name: comparison
        description: "{{ doc('comparison') }}"
        data_type: string
      - name: country_choice
        description: "{{ doc('country_choice') }}"
        data_type: string
      - name: category_choice
        description: "{{ doc('category_choice') }}"
        data_type: string
      - name: channel_choice
        description: "{{ doc('channel_choice') }}"
        data_type: string
      - name: center_choice
        description: "{{ doc('center_choice') }}"
        data_type: string
      - name: first_date
        description: "{{ doc('period_first_date') }}"
        data_type: date
      - name: is_trend_month
        description: "{{ doc('is_trend_month') }}"
        data_type: boolean
      - name: units_shipped
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: average_hours_to_ship
        description: "{{ doc('period_metric') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
      - name: average_hours_to_deliver
        description: "{{ doc('period_metric') }}"
        data_type: *float
      - name: average_hours_to_door
        description: "Mean hours from the order to delivery, over the units that have arrived."
        data_type: *float
      - name: average_distance_km
        description: "{{ doc('period_metric') }}"
        data_type: *float
