models:
  - name: reporting_periods
    description: >-
      Three rows for each month, quarter and year up to `as_of_date`: its own days, and those that it is compared with.
      The latest full month is there a second time, under that name.
    config:
      access: protected
    data_tests:
      - unique_grain:
          name: reporting_periods_keep_their_grain
          arguments:
            columns: [period_choice, comparison]
          config: {tags: [not_nightly]}
    columns:
      - name: period_choice
        description: "{{ doc('period_choice') }}"
        data_type: string
      - name: comparison
        description: "{{ doc('comparison') }}"
        data_type: string
      - name: first_date
        description: "{{ doc('period_first_date') }}"
        data_type: date
      - name: last_date
        description: "The last of the days that the row covers, never after `as_of_date`."
        data_type: date
      - name: period_name
        description: "The period's own name, which ends in `so far` if it is unfinished."
        data_type: string
      - name: period_grain
        description: "The length of the period: month, quarter or year."
        data_type: string
      - name: is_trend_month
        description: "{{ doc('is_trend_month') }}"
        data_type: boolean
