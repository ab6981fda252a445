selectors:
  - name: core
    description: "Orders, items, events and the distribution centers' seed and snapshot, with their parents and tests."
    definition:
      union:
        - {method: fqn, value: distribution_centers_snapshot, parents: true, indirect_selection: buildable}
        - {method: fqn, value: events, parents: true, indirect_selection: buildable}
        - {method: fqn, value: order_items, parents: true, indirect_selection: buildable}
        - {method: fqn, value: orders, parents: true, indirect_selection: buildable}

  - name: core_nightly
    description: "The share of `core` in production's night, which leaves out the tests that others stand in for."
    definition:
      union:
        - {method: selector, value: core}
        - exclude: [{method: tag, value: not_nightly}]

  - name: examples
    description: "The air travel and jaffle shop domains, where their variables switch them on."
    definition:
      union:
        - {method: group, value: air_travel, parents: true}
        - {method: group, value: jaffle_shop, parents: true}
        - {method: fqn, value: assert_personal_data_stays_in_sensitive_marts}

  - name: databend
    description: "What the Databend adapter can build: two jaffle shop marts, with their parents and tests."
    definition:
      union:
        - {method: fqn, value: jaffle_customers, parents: true, indirect_selection: buildable}
        - {method: fqn, value: jaffle_orders, parents: true, indirect_selection: buildable}

  - name: changed
    description: "What differs from the manifest in `--state`, and all that is downstream of it. Use with `--defer`."
    # Eager, because production supplies the other table of a test that compares two.
    definition: {method: state, value: modified, children: true, indirect_selection: eager}

  - name: published_views
    description: "The views that readers query. `make prod-build` creates them once their tables are published."
    definition:
      union:
        - {method: config.materialized, value: view}
        - exclude: [{method: config.schema, value: staging}]
