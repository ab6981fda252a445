macros:
  - name: drop_scratch_dataset
    description: >-
      Drops the target's dataset and all that it holds, if it is a pull request's or one of those of `make diff`. It
      refuses any other.
    arguments:
      - {name: start_again, description: "True to create it again on BigQuery, with tables that expire in 14 days."}

  - name: grant_to_readers
    description: >-
      The marts' post-hook: applies the model's own `grants`, or else `mart_grants` unless the mart is private or
      sensitive. It grants nothing in an audit.
    arguments:
      - {name: relation, description: "The table or view."}
      - {name: node, description: "Its model, from dbt."}

  - name: is_in_audit
    description: "True while `make prod-build` builds a model where no reader looks."
    arguments:
      - {name: node, description: "The model, from dbt."}

  - name: publish_tables
    description: >-
      Copies each audited table to where readers look. It does not know whether the audit passed, so leave it to
      `make prod-build`.
    arguments:
      - {name: only_if_cut_off, description: "True to do nothing unless an earlier publish did not finish."}

  - name: replace_by_copy
    description: "Replaces a table by a copy of another, with its descriptions."
    arguments:
      - {name: published, description: "The table to replace or create."}
      - {name: audited, description: "The table to copy."}
      - {name: node, description: "Its model, from dbt."}

  - name: default__replace_by_copy
    description: "`replace_by_copy` on DuckDB."
    config: {docs: {show: false}}

  - name: bigquery__replace_by_copy
    description: "`replace_by_copy` on BigQuery."
    config: {docs: {show: false}}
