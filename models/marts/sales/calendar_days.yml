models:
  - name: calendar_days
    description: "One row per day from 1990 to five years from today: the metrics' time spine."
    config:
      access: protected
    time_spine:
      standard_granularity_column: date_day
    columns:
      - name: date_day
        description: "A calendar day. None is missing between the first and the last."
        data_type: date
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
        granularity: day
