macros:
  - name: show_failing_rows
    description: "The end-of-run hook: logs the first rows of each failure and warning, with personal columns masked."
    arguments:
      - {name: results, description: "The results of the run, from dbt."}

  - name: may_show_figures
    description: "False where rows or money totals of your own source would reach a public repository's log."

  - name: compare_relations
    description: >-
      The comparison of `make diff`. For each pair of relations it prints one line of JSON: the rows added, removed
      and changed, the rows in which each column changed, and the money totals.
    arguments:
      - name: pairs
        description: "Each has a `name`, `before` and `after` as [database, schema, name], a `key`, and `ignored` columns."

  - name: suggest_set_aside
    description: "Logs the value of `set_aside` that leaves out the rows on which the source's tests failed."
    arguments:
      - {name: results, description: "The results of the run, from dbt."}
