name: thelook
version: "1.0.0"
profile: thelook
require-dbt-version: [">=1.12.0", "<3.0.0"]

# dbt passes over a path that is missing, so examples/ can be deleted.
model-paths: [models, examples/air_travel/models, examples/jaffle_shop/models]
macro-paths: [macros, examples/air_travel/macros, examples/databend/macros, examples/jaffle_shop/macros]
seed-paths: [seeds, examples/jaffle_shop/seeds]
snapshot-paths: [snapshots, examples/jaffle_shop/snapshots]
clean-targets: [target]

flags:
  # A test that compares two models runs only when both are being built.
  indirect_selection: buildable
  require_generic_test_arguments_property: true
  send_anonymous_usage_stats: false
  # A setting that depends on the target does not make a model look modified.
  state_modified_compare_more_unrendered_values: true
  warn_error_options:
    # dbt 1.12 also exports the metrics in the OSI format, and warns of each hidden or cumulative one. Nothing reads
    # that file. dbt v2 stops at this warning's name, so it is in YAML 1.1's long form, which v2 passes over.
    silence: [!!str {=: MFConverterIssue}]

# docs/variables.md explains each of these, and the ones whose default depends on the target.
vars:
  air_travel_enabled: false
  allow_purge: false
  business_time_zone: &zone UTC
  erased_customers: []
  jaffle_shop_enabled: false
  jaffle_shop_sample: false
  mart_grants: {}
  partial_source: false
  sandbox: false
  set_aside: {}

  # The tables that `set_aside` can name, each by the name that its key has from staging on.
  set_aside_tables:
    customer_id: users
    distribution_center_id: distribution_centers
    event_id: events
    inventory_item_id: inventory_items
    order_id: orders
    order_item_id: order_items
    product_id: products

  # dbt_expectations asks dbt_date for today.
  "dbt_date:time_zone": *zone

  # Lists that several tests share. The last two are for examples/.
  order_statuses: [Cancelled, Complete, Processing, Returned, Shipped]
  payment_methods: [bank_transfer, coupon, credit_card, gift_card]
  ticket_statuses: [active, canceled]

  # The two types that warehouses spell differently. They are variables because YAML files cannot call macros.
  money_type: {bigquery: numeric, databend: "decimal(18, 2)", duckdb: "decimal(18, 2)"}
  float_type: {bigquery: float64, databend: double, duckdb: double}

# On BigQuery, label each job with its node, target and dbt version, so that the bill can be split by them.
query-comment:
  job-label: true

on-run-start: "{{ thelook.check_run() }}"
on-run-end: "{{ thelook.show_failing_rows(results) }}"

# models/docs/overview.md has the legend of the node colours.
models:
  thelook:
    +materialized: ephemeral
    +persist_docs: &persist_docs {relation: true, columns: true}
    # `make prod-build` sets this while it builds and tests where no reader looks.
    +meta: &meta {in_audit: "{{ (env_var('WRITE_TO_AUDIT', '') == 'true') | as_bool }}"}
    intermediate:
      +docs: {node_color: "#667085"}
    staging:
      +docs: {node_color: "#3b6fd4"}
      +materialized: view
      +schema: staging
    marts:
      +docs: {node_color: "#b7791f"}
      +materialized: table
      +contract: {enforced: true}
      # Not `+grants`: that could not read the `vars` above, and a sensitive mart could not opt out of it.
      +post-hook: "{{ thelook.grant_to_readers(this, model) }}"
      marketing:
        +group: marketing
      operations:
        +group: operations
      sales:
        +group: sales

seeds:
  thelook:
    +docs: {node_color: "#a8443c"}
    +meta: *meta
    +persist_docs: *persist_docs
    +schema: staging

snapshots:
  thelook:
    +docs: {node_color: "#7e57c2"}
    +meta: *meta
    +persist_docs: *persist_docs
    +pre-hook: "{{ thelook.check_snapshot() }}"
    +schema: snapshots
