models:
  - name: daily_stock_levels
    description: >-
      One row per day, product and center, for the stock metrics. It is `stock_levels` written out day by day, which on
      the public data is 68 million rows. Query that view instead.
    config:
      access: protected
      meta:
        # Its rows are that view's, once for each day, so `make diff` passes over it.
        key_is_tested_in: stock_levels
        only_repeats_rows: true
    semantic_model:
      enabled: true
    primary_entity: stock_day
    agg_time_dimension: stock_date
    columns:
      - name: stock_date
        description: "Each day from the first unit of this product at this center to the shop's last stock movement."
        data_type: date
        granularity: day
        dimension: {type: time}
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        entity: {name: product, type: foreign}
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        entity: {name: distribution_center, type: foreign}
      - name: closing_units
        description: "{{ doc('closing_units') }}"
        data_type: int64
      - name: uncosted_units
        description: "{{ doc('uncosted_units') }}"
        data_type: int64
      - name: weekly_sold_units
        description: "{{ doc('weekly_sold_units') }}"
        data_type: "{{ var('float_type')[target.type] }}"
      - name: known_cost
        description: "{{ doc('known_cost') }}"
        data_type: "{{ var('money_type')[target.type] }}"

    # `stock_levels.yml` says how these are used.
    metrics:
      - &part
        name: stock_units_at_end
        description: "A part of the stock metrics: the balance on a period's last day, or null."
        type: simple
        hidden: true
        agg: sum
        expr: closing_units
        non_additive_dimension: {name: stock_date, window_agg: max}
      - {<<: *part, name: stock_known_cost_at_end, expr: known_cost}
      - <<: *part
        name: stock_uncosted_centers_at_end
        agg: count_distinct
        expr: case when uncosted_units > 0 then distribution_center_id end
      - {<<: *part, name: stock_weekly_rate_at_end, expr: weekly_sold_units}
