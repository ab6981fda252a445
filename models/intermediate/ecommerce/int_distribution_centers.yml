models:
  - name: int_distribution_centers
    description: "Open and planned centers together. `distribution_centers_snapshot` stores exactly these columns."
    data_tests:
      - rows_obey:
          name: int_distribution_centers_are_on_earth
          arguments:
            key: distribution_center_id
            rules:
              latitude_is_in_range: latitude is null or abs(latitude) <= 90
              longitude_is_in_range: longitude is null or abs(longitude) <= 180
    columns:
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
      - name: distribution_center_name
        description: "{{ doc('distribution_center_name') }}"
      - name: latitude
        description: "{{ doc('latitude') }}"
      - name: longitude
        description: "{{ doc('longitude') }}"
      - name: is_planned
        description: "{{ doc('is_planned') }}"

unit_tests:
  - name: source_wins_over_a_planned_center
    description: "A center in both the source and the seed appears once, as the source has it."
    model: int_distribution_centers
    given:
      - input: ref('stg_ecommerce__distribution_centers')
        rows:
          - {distribution_center_id: 11, distribution_center_name: Miami Beach FL}
      - input: ref('seed_planned_distribution_centers')
        rows:
          - {distribution_center_id: 11, distribution_center_name: Miami FL}
          - {distribution_center_id: 12, distribution_center_name: Denver CO}
    expect:
      rows:
        - {distribution_center_id: 11, distribution_center_name: Miami Beach FL, is_planned: false}
        - {distribution_center_id: 12, distribution_center_name: Denver CO, is_planned: true}
