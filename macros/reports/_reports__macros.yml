macros:
  - name: show_failing_rows
    description: "The end-of-run hook: logs the first rows of each failure and warning, with personal columns masked."
    arguments:
      - {name: results, description: "The results of the run, from dbt."}
