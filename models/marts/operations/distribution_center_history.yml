models:
  - name: distribution_center_history
    description: >-
      One row per version of a center's name and position, from the first build on. A planned center gets a new version
      when it opens.
    config:
      access: public
    data_tests:
      - sound_history:
          name: distribution_center_history_is_sound
          arguments: {key: distribution_center_id}
    columns:
      - name: distribution_center_version_id
        description: "{{ doc('version_id') }}"
        data_type: string
        constraints:
          - type: not_null
          - type: primary_key
            warn_unenforced: false
        data_tests:
          - unique: {config: {tags: [not_nightly]}}
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_type: int64
        constraints: &required [{type: not_null}]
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
      - name: distribution_center_name
        description: "{{ doc('distribution_center_name') }}"
        data_type: string
      - name: latitude
        description: "{{ doc('latitude') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
      - name: longitude
        description: "{{ doc('longitude') }}"
        data_type: *float
      - name: is_planned
        description: "{{ doc('is_planned') }}"
        data_type: boolean
        constraints: *required
