# dbt cannot read the arguments of a `test` block, and warns of any listed here. So the descriptions give them.
macros:
  - name: test_mostly_not_null
    description: >-
      Returns the `key` of each row where the column is null, if that is so in over half of all rows, or of the 200
      latest by the column `latest_by`.

  - name: test_primary_key
    description: "`unique` and `not_null` in one query, which BigQuery bills once."

  - name: test_refers_to
    description: >-
      dbt's `relationships` test, with the same arguments. It passes a reference to a row that is set aside, and only
      warns under `partial_source`.

  - name: test_rows_obey
    description: >-
      Returns the `key` of each row that breaks any of `rules`, with the names of all that it breaks, in one scan. A
      rule is a name and the SQL condition that a good row meets, and a null result breaks it. The columns in `times`
      must also be null or within `plausible_days`. On a source table, `source_key` is the key's name there, and rows
      that are set aside pass.

  - name: test_same_row_count
    description: "Fails unless the model has as many rows as the relation `to`. It reads no column."

  - name: test_sound_history
    description: >-
      Fails on versions of one `key` that overlap or end before they begin, or on several current ones. `valid_from`,
      `valid_to` and `is_current` name other columns or expressions than those.

  - name: test_sums_reconcile
    description: >-
      Fails unless each of `columns` adds up to the same in the model and in the relation `to`, for each value of `by`.
      `to_columns` and `to_by` give other expressions for that side, where `1` counts rows. A sum with a null in it is
      null, so a column that can be null needs `by`. With `needs_whole_source`, it only warns under `partial_source`.

  - name: test_unique_grain
    description: "Fails on each combination of `columns` that occurs in more than one row."
