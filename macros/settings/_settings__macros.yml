macros:
  - name: chosen_as_of_date
    description: "The variable `as_of_date` as a SQL date, or a null date if it is not set."

  - name: events_partition_grain
    description: "The variable of that name, or its default for the target."

  - name: generate_schema_name
    description: >-
      One schema for everything, except in `prod`, where a custom schema becomes a suffix, and an audit builds every
      model in the staging dataset.
    arguments:
      - {name: custom_schema_name, description: "The node's `schema` setting."}
      - {name: node, description: "The node, from dbt. Without one, the schema is where readers look."}

  - name: reference_severity
    description: "The severity of a reference or completeness test: `warn` under `partial_source`, otherwise `error`."

  - name: source_is_regenerated
    description: "The variable of that name, or whether the source is Google's public one."
