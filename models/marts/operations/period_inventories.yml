models:
  - name: period_inventories
    description: >-
      The dashboards' stock figures, at the end of each period, by center. Totals have rows of their own, so filter on
      every column of the grain and never add rows up.
    config:
      access: protected
    data_tests:
      - unique_grain:
          name: period_inventories_keep_their_grain
          arguments:
            columns: [period_choice, comparison, center_choice]
          config: {tags: [not_nightly]}
    columns:
      - name: period_choice
        description: "{{ doc('period_choice') }}"
        data_type: string
      - name: comparison
        description: "{{ doc('comparison') }}"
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
      - name: units_in_stock
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: stock_cost
        description: "{{ doc('period_metric') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
