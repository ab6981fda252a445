macros:
  - name: by_day
    description: >-
      The config of an incremental model that always equals its full refresh: `insert_overwrite` on BigQuery, and
      `delete+insert` by day on DuckDB. Use it with `row_hash` and `in_changed_partition`.
    arguments:
      - {name: day_column, description: "The model's date column, by which it is compared."}
      - {name: grain, description: "The size of a BigQuery partition: `day`, `month` or `year`."}
      - {name: rebuild, description: "True to rebuild the table on every run."}
      - {name: compare_days, description: "Compare only from this many days ago on. None compares every day."}
      - {name: days, description: "A query for the day column of each of the model's rows."}

  - name: default__by_day
    description: "`by_day` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__by_day
    description: "`by_day` on BigQuery."
    config: {docs: {show: false}}

  - name: row_hash
    description: "A 64-bit hash of every column of a row. It differs between warehouses."
    arguments:
      - {name: relation, description: "The name of a table or CTE."}

  - name: default__row_hash
    description: "`row_hash` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__row_hash
    description: "`row_hash` on BigQuery."
    config: {docs: {show: false}}

  - name: in_changed_partition
    description: "True for the rows of each partition whose row count or hashes differ from the table's, or with no day."
    arguments:
      - {name: rows, description: "The CTE that holds all of the model's rows, with `_row_hash`."}

  - name: clear_vanished_partitions
    description: >-
      The pre-hook of `by_day`. dbt replaces only the partitions that a model returns, so this deletes those that
      have become empty.
    arguments:
      - {name: days, description: "A query for the day column of each of the model's rows."}

  - name: is_compared
    description: "True for a day that the model compares: any, or a recent one if it sets `compare_days`."
    arguments:
      - {name: day, description: "A SQL expression for a date."}

  - name: partition_of
    description: "The first day of the partition that holds a day. On DuckDB, that is the day itself."
    arguments:
      - {name: day, description: "A SQL expression for a date."}

  - name: default__partition_of
    description: "`partition_of` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__partition_of
    description: "`partition_of` on BigQuery."
    config: {docs: {show: false}}
