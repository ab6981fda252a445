models:
  - name: distribution_centers
    description: "One row per distribution center: the source's, and the planned ones that the source lacks so far."
    config:
      access: public
      meta:
        one_row_per: ecommerce.distribution_centers
        is_from_source: not is_planned
    semantic_model:
      enabled: true
    columns:
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique
        entity: {name: distribution_center, type: primary}
      - name: distribution_center_name
        description: "{{ doc('distribution_center_name') }}"
        data_type: string
        dimension: {type: categorical}
      - name: latitude
        description: "{{ doc('latitude') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
      - name: longitude
        description: "{{ doc('longitude') }}"
        data_type: *float
      - name: is_planned
        description: "{{ doc('is_planned') }}"
        data_type: boolean
        constraints:
          - type: not_null
