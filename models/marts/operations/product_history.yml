models:
  - name: product_history
    description: >-
      One row per version of a product, from the first build on. A product that was deleted from the source has no
      current version.
    config:
      access: public
    data_tests:
      - sound_history:
          name: product_history_is_sound
          arguments: {key: product_id}
    columns:
      - name: product_version_id
        description: "{{ doc('version_id') }}"
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
      - name: valid_from
        description: "{{ doc('valid_from') }}"
        data_type: timestamp
        constraints: *required
      - name: valid_to
        description: "{{ doc('valid_to') }}"
        data_type: timestamp
        constraints: *required
      - name: is_current
        description: "{{ doc('is_current') }}"
        data_type: boolean
        constraints: *required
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

unit_tests:
  - name: a_deletion_is_no_version
    description: "A deleted product has a gap in its history, and a current version again only once it returns."
    model: product_history
    config:
      enabled: "{{ not var('sandbox') }}"
    given:
      - input: ref('products_snapshot')
        rows:
          - {product_id: 1, dbt_valid_from: "2025-01-01", dbt_valid_to: "2025-02-01", dbt_is_deleted: "False"}
          - {product_id: 1, dbt_valid_from: "2025-02-01", dbt_valid_to: "2025-03-01", dbt_is_deleted: "True"}
          - {product_id: 1, dbt_valid_from: "2025-03-01", dbt_valid_to: null, dbt_is_deleted: "False"}
          - {product_id: 2, dbt_valid_from: "2025-01-01", dbt_valid_to: "2025-02-01", dbt_is_deleted: "False"}
          - {product_id: 2, dbt_valid_from: "2025-02-01", dbt_valid_to: null, dbt_is_deleted: "True"}
    expect:
      rows:
        - {product_version_id: 1-1, valid_from: "2025-01-01", valid_to: "2025-02-01", is_current: false}
        - {product_version_id: 1-2, valid_from: "2025-03-01", valid_to: "2099-01-01", is_current: true}
        - {product_version_id: 2-1, valid_from: "2025-01-01", valid_to: "2025-02-01", is_current: false}
