macros:
  - name: check_run
    description: "The start-of-run hook: checks variables, sources and datasets before any of our nodes is built."

  - name: check_snapshot
    description: "The pre-hook of a snapshot: refuses null or repeated keys, and a shrunken source."

  - name: check_variables
    description: "Refuses a switch that is not a real boolean."

  - name: refuse
    description: "Stops dbt with a message, whose line breaks and indents are taken out."
    arguments:
      - {name: message, description: "What is wrong, and what to do."}

  - name: refuse_expiring_partitions
    description: "Refuses to build a partitioned model in a BigQuery dataset that deletes old partitions."
    arguments:
      - {name: nodes, description: "Nodes of dbt's graph."}

  - name: refuse_other_source
    description: "Refuses to read another source than a BigQuery target was loaded with, or last built from."
    arguments:
      - {name: nodes, description: "Nodes of dbt's graph."}

  - name: refuse_production_dataset
    description: "Refuses a BigQuery target other than `prod` in one of production's datasets, and `prod` elsewhere."

  - name: refuse_trial_over_data
    description: "Refuses `--empty` and `--sample` where they would replace rows, except on `ci`."
    arguments:
      - {name: nodes, description: "Nodes of dbt's graph."}

  - name: selected_nodes
    description: >-
      The nodes of this project that the command selected. Those of a project that installs it are left out.

  - name: source_tables
    description: "The source tables that the given nodes read, directly or through views and ephemeral models."
    arguments:
      - {name: nodes, description: "Nodes of dbt's graph."}

  - name: trial_flag
    description: "The text `--empty` or `--sample` if the command has that flag, and otherwise nothing."

  - name: refuse_overlapping_versions
    description: "Refuses a timestamp snapshot of a row that is updated in the future, or before its recorded deletion."
    arguments:
      - {name: key, description: "A SQL expression that identifies a row."}

  - name: check_sources
    description: "Refuses a source table that is missing, or has shrunk beside the mart that has `one_row_per` it."
    arguments:
      - {name: nodes, description: "Nodes of dbt's graph."}

  - name: refuse_shrunken
    description: "Refuses a loss of half the rows, or of more than a tenth and more than five, without `allow_purge`."
    arguments:
      - {name: subject, description: "What lost the rows, for the message."}
      - {name: had, description: "The rows that were there at the last build."}
      - {name: kept, description: "The rows that are left."}
