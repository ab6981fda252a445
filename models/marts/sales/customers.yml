models:
  - name: customers
    description: >-
      One row per account, with or without orders, with its money to date and its RFM segment. Names and addresses are
      in `customer_contacts`.
    config:
      access: public
      meta:
        one_row_per: ecommerce.users
        is_from_source: "{{ 'signed_up_at is not null' if var('erased_customers') else 'true' }}"
    data_tests:
      - sums_reconcile:
          name: customers_reconcile_with_order_items
          arguments:
            to: ref('order_items')
            columns: [net_sales, gross_profit]
            by: customer_id
            needs_whole_source: true
      - same_row_count:
          name: customers_hold_every_user
          arguments:
            to: ref('stg_ecommerce__users')
    semantic_model:
      enabled: true
    derived_semantics:
      dimensions:
        - name: signed_up_at
          description: "The day on which the account was created."
          type: time
          granularity: day
          expr: signed_up_date
    agg_time_dimension: signed_up_at
    columns:
      - name: customer_id
        description: "{{ doc('customer_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
        entity: {name: customer, type: primary}
      - name: signed_up_at
        description: "{{ doc('signed_up_at') }}"
        data_type: timestamp
      - name: first_ordered_at
        description: "{{ doc('first_ordered_at') }}"
        data_type: timestamp
      - name: last_ordered_at
        description: "When the customer placed their latest order, of any status, in UTC. Null if they never ordered."
        data_type: timestamp
      - name: signed_up_date
        description: "The day on which the account was created, in `business_time_zone`."
        data_type: date
      - name: age
        description: "{{ doc('age') }}"
        data_type: int64
        data_tests:
          - dbt_utils.accepted_range:
              name: customers_have_a_human_age
              arguments: {min_value: 0, max_value: 120}
              config: {severity: warn}  # No figure depends on it.
      - name: gender
        description: "{{ doc('gender') }}"
        data_type: string
        dimension: {type: categorical}
      - name: country
        description: "{{ doc('country') }}"
        data_type: string
        dimension: {type: categorical}
      - name: acquisition_channel
        description: "{{ doc('acquisition_channel') }}"
        data_type: string
        constraints: &required [{type: not_null}]
        dimension: {type: categorical}
      - name: order_count
        description: "{{ doc('order_count') }}"
        data_type: int64
        constraints: *required
      - name: net_order_count
        description: "{{ doc('net_order_count') }}"
        data_type: int64
        constraints: *required
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
        constraints: *required
      - name: cancelled_sales
        description: "{{ doc('cancelled_sales') }}"
        data_type: *money
        constraints: *required
      - name: returned_sales
        description: "{{ doc('returned_sales') }}"
        data_type: *money
        constraints: *required
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: *money
        constraints: *required
      - name: cost_of_goods
        description: "{{ doc('cost_of_goods') }}"
        data_type: *money
      - name: gross_profit
        description: "{{ doc('gross_profit') }}"
        data_type: *money
      - name: lifetime_value
        description: "The customer's net sales to date, in dollars. It is what happened, not a forecast."
        data_type: *money
        constraints: *required
      - name: days_since_last_order
        description: "{{ doc('days_since_last_order') }}"
        data_type: int64
      - name: recency_score
        description: "{{ doc('recency_score') }}"
        data_type: int64
      - name: frequency_score
        description: "{{ doc('frequency_score') }}"
        data_type: int64
      - name: monetary_score
        description: "{{ doc('monetary_score') }}"
        data_type: int64
      - name: segment
        description: "{{ doc('segment') }}"
        data_type: string
        constraints: *required
        dimension: {type: categorical}

    metrics:
      - name: sign_ups
        label: Sign ups
        description: "Accounts created, whether or not they went on to order."
        type: simple
        agg: sum
        expr: "1"

unit_tests:
  - name: every_user_is_a_customer
    description: "A user without orders is a prospect with zeros. A traffic source is translated, or is Other."
    model: customers
    given:
      - input: ref('int_users_translated')
        format: sql
        rows: |
          with sources as (select 1 as customer_id, 'Facebook' as traffic_source union all select 2, 'Radio')
          select *, timestamp '2025-01-01' as signed_up_at, 30 as age, 'F' as gender, 'Japan' as country
          from sources
      - input: ref('orders')
        rows: [{customer_id: 1}, {customer_id: 1}]
      - input: ref('customer_scores')
        rows: [{customer_id: 1, segment: Loyal}]
      - input: ref('order_items')
        rows: [{customer_id: 1, gross_sales: 10, net_sales: 10}, {customer_id: 1, gross_sales: 5, net_sales: 0}]
      - input: ref('seed_channels')
        rows: [{traffic_source: Facebook, channel: Social}]
    expect:
      format: csv
      rows: |
        customer_id,acquisition_channel,order_count,lifetime_value,segment
        1,Social,2,10,Loyal
        2,Other,0,0,Prospect
