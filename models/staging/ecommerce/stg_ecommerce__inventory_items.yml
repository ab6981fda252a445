models:
  - name: stg_ecommerce__inventory_items
    description: "One row per unit of stock ever received."
    columns:
      - name: inventory_item_id
        description: "{{ doc('inventory_item_id') }}"
        data_tests:
          - primary_key
      - name: product_id
        description: "{{ doc('product_id') }}"
        data_tests:
          - refers_to:
              arguments:
                to: ref('stg_ecommerce__products')
                field: product_id
      - name: distribution_center_id
        description: "{{ doc('distribution_center_id') }}"
        data_tests:
          - refers_to:
              arguments:
                to: ref('int_distribution_centers')
                field: distribution_center_id
      - name: received_at
        description: "{{ doc('received_at') }}"
      - name: sold_at
        description: "{{ doc('sold_at') }}"
      - name: cost
        description: "{{ doc('cost') }}"
