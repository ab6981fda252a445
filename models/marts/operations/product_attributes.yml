models:
  - name: product_attributes
    description: >-
      One row per product, with what the metrics can be split by. It exists because dbt drops a semantic model that is
      declared on a versioned model, such as `products`.
    config:
      access: protected
      meta:
        key_is_tested_in: stg_ecommerce__products
    semantic_model:
      enabled: true
    columns:
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_type: int64
        entity: {name: product, type: primary}
      - name: product_name
        description: "{{ doc('product_name') }}"
        data_type: string
        dimension: {type: categorical}
      - name: brand
        description: "{{ doc('brand') }}"
        data_type: string
        dimension: {type: categorical}
      - name: category
        description: "{{ doc('category') }}"
        data_type: string
        dimension: {type: categorical}
      - name: department
        description: "{{ doc('department') }}"
        data_type: string
        dimension: {type: categorical}
