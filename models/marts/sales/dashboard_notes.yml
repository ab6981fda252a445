models:
  - name: dashboard_notes
    description: >-
      One row, with what every dashboard says about its data.
    config:
      access: protected
      meta:
        # So its row does not show that data was built, and `--empty` may replace it.
        always_has_a_row: true
    data_tests:
      - unique_grain:
          name: dashboard_notes_keep_their_grain
          arguments:
            columns: [as_of_date]
          config: {tags: [not_nightly]}
    columns:
      - name: as_of_date
        description: "The day that the last build took as today. Null if the source has no orders."
        data_type: date
      - name: is_partial_source
        description: "True if the last build had the variable `partial_source` on."
        data_type: boolean
      - name: is_generated_source
        description: "True if the data is theLook's or the sample, judged by the distribution centers' names."
        data_type: boolean
