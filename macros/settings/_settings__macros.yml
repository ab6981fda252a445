macros:
  - name: chosen_as_of_date
    description: "The variable `as_of_date` as a SQL date, or a null date if it is not set."

  - name: events_partition_grain
    description: "The variable of that name, or its default for the target."

  - name: generate_schema_name
    description: "One schema for everything, except in `prod`, where a custom schema becomes a suffix."
    arguments:
      - {name: custom_schema_name, description: "The node's `schema` setting."}
      - {name: node, description: "The node, from dbt."}

  - name: reference_severity
    description: "The severity of a reference or completeness test: `warn` under `partial_source`, otherwise `error`."

  - name: source_is_regenerated
    description: "The variable of that name, or whether the source is Google's public one."

  - name: grant_to_readers
    description: >-
      The marts' post-hook: applies `mart_grants` with dbt's `apply_grants`, unless the mart is private, is sensitive
      or has `grants` of its own.
    arguments:
      - {name: relation, description: "The table or view."}
      - {name: node, description: "Its model, from dbt."}
