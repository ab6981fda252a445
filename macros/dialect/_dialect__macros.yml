macros:
  - name: as_money
    description: "Casts an amount that is already in whole cents to the warehouse's money type, as a contract requires."
    arguments:
      - {name: amount, description: "A SQL expression for dollars."}

  - name: date_series
    description: "A table expression with one date for each day or month from a first date to a last, both included."
    arguments:
      - {name: first_date, description: "A SQL expression for the first date."}
      - {name: last_date, description: "A SQL expression for the last date."}
      - {name: alias, description: "The name of the date column."}
      - {name: step, description: "`day` or `month`."}

  - name: default__date_series
    description: "`date_series` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__date_series
    description: "`date_series` on BigQuery."
    config: {docs: {show: false}}

  - name: first_by
    description: "An aggregate: the first value that is not null. A tie goes to the lowest value."
    arguments:
      - {name: value, description: "The SQL expression to return."}
      - {name: order, description: "The SQL expressions to sort by, lowest first. They must not be null."}

  - name: default__first_by
    description: "`first_by` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__first_by
    description: "`first_by` on BigQuery."
    config: {docs: {show: false}}

  - name: select_each_day
    description: "A query that repeats each row for every day from one of its dates to another, both included."
    arguments:
      - {name: relation, description: "The rows to repeat."}
      - {name: first_date, description: "The column with the first day."}
      - {name: last_date, description: "The column with the last day."}
      - {name: alias, description: "The name of the new column, which holds the day."}

  - name: default__select_each_day
    description: "`select_each_day` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__select_each_day
    description: "`select_each_day` on BigQuery."
    config: {docs: {show: false}}

  - name: shift_date
    description: "A date some days, months or years later. A day that the new month lacks becomes its last day."
    arguments:
      - {name: day, description: "A SQL expression for a date."}
      - {name: count, description: "How many units later. Negative for earlier."}
      - {name: unit, description: "`day`, `month` or `year`."}

  - name: duckdb__safe_cast
    description: "A cast that gives null for bad input on DuckDB, on dbt v2 as on dbt 1.12."
    config: {docs: {show: false}}

  - name: seconds_between
    description: "The seconds from one timestamp to another, with fractions. Null if either is null."
    arguments:
      - {name: earlier, description: "The timestamp to count from."}
      - {name: later, description: "The timestamp to count to."}

  - name: default__seconds_between
    description: "`seconds_between` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__seconds_between
    description: "`seconds_between` on BigQuery."
    config: {docs: {show: false}}

  - name: to_money
    description: >-
      Rounds float dollars to the cent, half away from zero, by way of nine decimals. NaN and infinity give null.
    arguments:
      - {name: dollars, description: "A SQL expression for a float."}

  - name: default__to_money
    description: "`to_money` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__to_money
    description: "`to_money` on BigQuery."
    config: {docs: {show: false}}

  - name: whole_days_between
    description: "The whole 24-hour periods from one timestamp to another. dbt's `datediff` counts midnights instead."
    arguments:
      - {name: earlier, description: "The timestamp to count from."}
      - {name: later, description: "The timestamp to count to."}

  - name: bigquery__get_empty_schema_sql
    description: "The query by which dbt checks a contract on BigQuery, without a warning that does not apply there."
    config: {docs: {show: false}}

  - name: has_schema
    description: "True if a schema, or dataset, exists."
    arguments:
      - {name: database, description: "Its database, or project."}
      - {name: schema, description: "Its name."}

  - name: default__has_schema
    description: "`has_schema` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__has_schema
    description: "`has_schema` on BigQuery."
    config: {docs: {show: false}}

  - name: business_date
    description: "The day of a timestamp in `business_time_zone`. Every day in the marts but `event_date` comes from here."
    arguments:
      - {name: moment, description: "A SQL expression for a timestamp."}

  - name: default__business_date
    description: "`business_date` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__business_date
    description: "`business_date` on BigQuery."
    config: {docs: {show: false}}
