models:
  - name: as_of_dates
    description: >-
      One row, with the day that the last build took as today. None if the source has no orders. Views read it here,
      because they must not read the source.
    config:
      access: protected
    columns:
      - name: as_of_date
        description: "The variable `as_of_date`, or else the day of the latest order that is not in the future."
        data_type: date
        constraints: [{type: not_null}]
        data_tests:
          - unique
