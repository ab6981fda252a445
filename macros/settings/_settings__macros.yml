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

  - name: is_among
    description: "True if a column's value is in a list of ids, which may hold null. It refuses any other value."
    arguments:
      - {name: column, description: "A SQL expression for an id."}
      - {name: ids, description: "Whole numbers, from a variable."}

  - name: is_set_aside
    description: "True for an id that the variable `set_aside` lists."
    arguments:
      - {name: key, description: "The key's name in `set_aside_tables`. For any other name, nothing is set aside."}
      - {name: column, description: "The column that holds the id, if it has another name."}
