models:
  - name: products
    description: >-
      One row per product in the catalogue, sold or not, with today's price and its net sales to date. Use this version,
      v2, which `ref('products')` gives.
    latest_version: 2
    config:
      access: public
      # dbt v2 would point a view of this name at the latest version, whose table has the name already.
      latest_version_pointer: {enabled: false}
      meta:
        one_row_per: ecommerce.products
    columns:
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
      - name: product_name
        description: "{{ doc('product_name') }}"
        data_type: string
      - name: brand
        description: "{{ doc('brand') }}"
        data_type: string
      - name: category
        description: "{{ doc('category') }}"
        data_type: string
      - name: department
        description: "{{ doc('department') }}"
        data_type: string
      - name: sku
        description: "{{ doc('sku') }}"
        data_type: string
      - name: retail_price
        description: "{{ doc('retail_price') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
      - name: cost
        description: "{{ doc('cost') }}"
        data_type: *money
      - name: units_sold
        description: "Units ordered and neither cancelled nor returned. Zero if there are none."
        data_type: int64
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: *money

    versions:
      - v: 2
        config:
          alias: products
        data_tests:
          - dbt_expectations.expect_column_values_to_be_between:
              name: products_cost_at_most_ten_thousand_dollars
              arguments: {column_name: retail_price, max_value: 10000}
              config: {severity: warn}  # The dearest costs $999. Far more suggests prices in cents.
          - rows_obey:
              name: products_sell_at_or_above_cost
              arguments:
                key: product_id
                rules:
                  price_covers_cost: cost is null or retail_price >= cost
              config: {severity: warn}  # Clearance is ordinary.
          - sums_reconcile:
              name: products_reconcile_with_order_items
              arguments:
                to: ref('order_items')
                columns: [net_sales]
                by: product_id
                needs_whole_source: true

      - v: 1
        description: "Old version: use v2. It lacks `brand`."
        # A view takes no constraints, so the key is declared again without them.
        columns:
          - include: all
            exclude: [brand, product_id]
          - name: product_id
            description: "{{ doc('product_id') }}"
            data_type: int64

unit_tests:
  - name: units_sold_are_net
    description: "Cancelled and returned units are not sold, and a product without sales has zeros."
    model: products
    versions: {include: [2]}
    given:
      - input: ref('stg_ecommerce__products')
        rows: [{product_id: 1}, {product_id: 2}]
      - input: ref('order_items')
        rows:
          - {product_id: 1, is_net: true, net_sales: 10}
          - {product_id: 1, is_net: false, net_sales: 0}
    expect:
      rows:
        - {product_id: 1, units_sold: 1, net_sales: 10}
        - {product_id: 2, units_sold: 0, net_sales: 0}
