models:
  - name: stg_ecommerce__products
    description: "One row per product in the catalogue."
    columns:
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_tests:
          - primary_key
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_tests:
          - refers_to:
              arguments:
                to: ref('int_distribution_centers')
                field: distribution_center_id
      - name: product_name
        description: "{{ doc('product_name') }}"
      - name: brand
        description: "{{ doc('brand') }}"
      - name: category
        description: "{{ doc('category') }}"
      - name: department
        description: "{{ doc('department') }}"
      - name: sku
        description: "{{ doc('sku') }}"
      - name: retail_price
        description: "{{ doc('retail_price') }}"
      - name: cost
        description: "{{ doc('cost') }}"

unit_tests:
  - name: money_is_rounded_once_and_half_away_from_zero
    description: "Float noise on either side of a cent or a half cent does not move it, and blank text is missing."
    model: stg_ecommerce__products
    overrides:
      macros: {is_set_aside: "false"}
    given:
      - input: source('ecommerce', 'products')
        rows:
          - {id: 1, retail_price: 5.949999809265137, cost: 2.675, name: " Coat ", brand: ""}
          - {id: 2, retail_price: 10.000000381469727, cost: 0.125, name: "", brand: Acme}
          - {id: 3, retail_price: 3, cost: 1.0049999, name: null, brand: null}
    expect:
      rows:
        - {product_id: 1, retail_price: 5.95, cost: 2.68, product_name: Coat, brand: null}
        - {product_id: 2, retail_price: 10, cost: 0.13, product_name: null, brand: Acme}
        - {product_id: 3, retail_price: 3, cost: 1, product_name: null, brand: null}
