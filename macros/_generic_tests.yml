# dbt cannot read the arguments of a `test` block, and warns of any listed here. So the descriptions give them.
macros:
  - name: test_primary_key
    description: "`unique` and `not_null` in one query, which BigQuery bills once."

  - name: test_rows_obey
    description: >-
      Returns the `key` of each row that breaks one of several `rules`, in one scan. Each rule is a name and the SQL
      condition that a good row meets. A null result breaks a rule.

  - name: test_same_row_count
    description: "Fails unless the model has as many rows as the relation `to`. It reads no column."

  - name: test_sound_history
    description: >-
      Fails on versions of one `key` that overlap or end before they begin, or on several current ones. `valid_from`,
      `valid_to` and `is_current` name other columns or expressions than those.

  - name: test_sums_reconcile
    description: "Fails unless each of `columns` adds up to the same in the model and in the relation `to`."

  - name: test_unique_grain
    description: "Fails on each combination of `columns` that occurs in more than one row."
