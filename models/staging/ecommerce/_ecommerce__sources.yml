# The one definition of the source's columns and types: `make load` and `make sample` read it too.
# A column marked `optional` feeds no model, so a file may leave it out. One with `default: "null"` may be left out
# too, and the models then read null.
sources:
  - name: ecommerce
    description: >-
      theLook, Google's synthetic clothing shop. The public copy is regenerated from nothing every day at about
      03:00 UTC, table by table, so an id means something else tomorrow. Only products and centers are fixed.
    loader: "Google Cloud public datasets pipeline, or `make load` and `make sample`"
    database: >-
      {{ var('ecommerce_project', 'bigquery-public-data' if target.type == 'bigquery' else target.database) }}
    schema: "{{ var('ecommerce_dataset', 'thelook_ecommerce') }}"

    tables:
      - name: distribution_centers
        description: "One row per open warehouse from which products ship."
        columns:
          - name: id
            description: "{{ doc('distribution_center_id') }}"
            data_type: int64
          - name: name
            description: "{{ doc('distribution_center_name') }}"
            data_type: string
          - name: latitude
            description: "{{ doc('latitude') }}"
            data_type: float64
          - name: longitude
            description: "{{ doc('longitude') }}"
            data_type: float64
          - name: distribution_center_geom
            description: "The center's position again, as a point. Text where it was loaded from a file."
            data_type: geography
            config: &optional
              meta:
                optional: true

      - name: events
        description: "One row per page that a visitor opened. Some lie a few days in the future."
        columns:
          - name: id
            description: "{{ doc('event_id') }}"
            data_type: int64
          - name: user_id
            description: "{{ doc('visitor_customer_id') }}"
            data_type: int64
          - name: sequence_number
            description: "{{ doc('sequence_number') }}"
            data_type: int64
          - name: session_id
            description: "{{ doc('session_id') }}"
            data_type: string
          - name: created_at
            description: "{{ doc('occurred_at') }}"
            data_type: timestamp
          - name: ip_address
            description: "The visitor's IPv4 address. Personal data."
            data_type: string
            config:
              meta:
                optional: true
                personal: true
          - name: city
            description: "The visitor's city, or the text `null`."
            data_type: string
            config: *optional
          - name: state
            description: "The visitor's state or province."
            data_type: string
            config: *optional
          - name: postal_code
            description: "The visitor's postal code, with any leading zeros."
            data_type: string
            config: *optional
          - name: browser
            description: "{{ doc('browser') }}"
            data_type: string
          - name: traffic_source
            description: "{{ doc('traffic_source') }}"
            data_type: string
          - name: uri
            description: "{{ doc('uri') }}"
            data_type: string
          - name: event_type
            description: "{{ doc('event_type') }}"
            data_type: string

      - name: inventory_items
        description: "One row per unit of stock ever received, with a copy of its product's columns."
        data_tests:
          - rows_obey:
              name: ecommerce_inventory_items_are_whole
              arguments:
                key: inventory_item_id
                source_key: id
                times: [created_at, sold_at]
                rules:
                  has_a_product: product_id is not null
                  has_a_center: product_distribution_center_id is not null
                  has_a_time: created_at is not null
                  sold_after_it_arrived: sold_at is null or sold_at >= created_at
                  cost_is_finite_and_not_negative: &sound_cost cost is null or (cost >= 0 and cost < 1e9)
        columns:
          - name: id
            description: "{{ doc('inventory_item_id') }}"
            data_type: int64
          - name: product_id
            description: "{{ doc('product_id') }}"
            data_type: int64
          - name: created_at
            description: "{{ doc('received_at') }}"
            data_type: timestamp
          - name: sold_at
            description: "{{ doc('sold_at') }}"
            data_type: timestamp
          - name: cost
            description: "{{ doc('raw_cost') }}"
            data_type: float64
          - name: product_category
            description: "A copy of the product's category."
            data_type: string
            config: *optional
          - name: product_name
            description: "A copy of the product's name. Empty where that is missing."
            data_type: string
            config: *optional
          - name: product_brand
            description: "A copy of the product's brand. Empty where that is missing."
            data_type: string
            config: *optional
          - name: product_retail_price
            description: "A copy of the product's list price, in dollars."
            data_type: float64
            config: *optional
          - name: product_department
            description: "A copy of the product's department."
            data_type: string
            config: *optional
          - name: product_sku
            description: "A copy of the product's stock code."
            data_type: string
            config: *optional
          - name: product_distribution_center_id
            description: "{{ doc('distribution_center_id') }}"
            data_type: int64

      - name: order_items
        description: "One row per unit ordered. The same product can be in an order twice."
        columns:
          - name: id
            description: "{{ doc('order_item_id') }}"
            data_type: int64
          - name: order_id
            description: "{{ doc('order_id') }}"
            data_type: int64
          - name: user_id
            description: "{{ doc('customer_id') }}"
            data_type: int64
          - name: product_id
            description: "{{ doc('product_id') }}"
            data_type: int64
          - name: inventory_item_id
            description: "{{ doc('listed_inventory_item_id') }}"
            data_type: int64
          - name: status
            description: "{{ doc('order_status') }}"
            data_type: string
          - name: created_at
            description: "{{ doc('item_created_at') }}"
            data_type: timestamp
          - name: shipped_at
            description: "{{ doc('shipped_at') }}"
            data_type: timestamp
          - name: delivered_at
            description: "{{ doc('delivered_at') }}"
            data_type: timestamp
          - name: returned_at
            description: "{{ doc('returned_at') }}"
            data_type: timestamp
          - name: sale_price
            description: "What the unit sold for, in dollars, with float noise such as 5.949999809."
            data_type: float64

      - name: orders
        description: "One row per order placed. Its status is drawn once and never moves."
        # Events, items and stock hold rows days ahead and would look fresh for as long, so freshness is judged on
        # orders and users.
        config: &freshness
          loaded_at_field: created_at
          freshness:
            warn_after: {count: 36, period: hour}
            error_after: {count: 60, period: hour}
            filter: created_at <= current_timestamp
        columns:
          - name: order_id
            description: "{{ doc('order_id') }}"
            data_type: int64
          - name: user_id
            description: "{{ doc('customer_id') }}"
            data_type: int64
          - name: status
            description: "{{ doc('order_status') }}"
            data_type: string
          - name: gender
            description: "A copy of the customer's gender."
            data_type: string
            config: *optional
          - name: created_at
            description: "{{ doc('ordered_at') }}"
            data_type: timestamp
          - name: returned_at
            description: "{{ doc('returned_at') }}"
            data_type: timestamp
          - name: shipped_at
            description: "{{ doc('shipped_at') }}"
            data_type: timestamp
          - name: delivered_at
            description: "{{ doc('delivered_at') }}"
            data_type: timestamp
          - name: num_of_item
            description: "{{ doc('item_count') }}"
            data_type: int64

      - name: products
        description: "One row per product in the catalogue, sold or not."
        # Tested here because staging turns NaN into null, which a cost may be.
        data_tests:
          - rows_obey:
              name: ecommerce_products_have_sound_prices
              arguments:
                key: product_id
                source_key: id
                rules:
                  price_is_finite_and_not_negative: retail_price >= 0 and retail_price < 1e9
                  cost_is_finite_and_not_negative: *sound_cost
        columns:
          - name: id
            description: "{{ doc('product_id') }}"
            data_type: int64
          - name: cost
            description: "{{ doc('raw_cost') }}"
            data_type: float64
          - name: category
            description: "{{ doc('category') }}"
            data_type: string
          - name: name
            description: "{{ doc('product_name') }}"
            data_type: string
          - name: brand
            description: "{{ doc('brand') }}"
            data_type: string
          - name: retail_price
            description: "The list price of one unit, in dollars, with float noise."
            data_type: float64
          - name: department
            description: "{{ doc('department') }}"
            data_type: string
          - name: sku
            description: "{{ doc('sku') }}"
            data_type: string
          - name: distribution_center_id
            description: "{{ doc('distribution_center_id') }}"
            data_type: int64

      - name: users
        description: "One row per person who signed up, with or without orders. Holds personal data."
        config: *freshness
        columns:
          - name: id
            description: "{{ doc('customer_id') }}"
            data_type: int64
          - name: first_name
            description: "{{ doc('first_name') }}"
            data_type: string
            config: &may_be_withheld
              meta:
                default: "null"
          - name: last_name
            description: "{{ doc('last_name') }}"
            data_type: string
            config: *may_be_withheld
          - name: email
            description: "{{ doc('customer_email') }}"
            data_type: string
            config: *may_be_withheld
          - name: age
            description: "{{ doc('age') }}"
            data_type: int64
          - name: gender
            description: "{{ doc('gender') }}"
            data_type: string
          - name: state
            description: "{{ doc('state') }}"
            data_type: string
            config: *may_be_withheld
          - name: street_address
            description: "{{ doc('street_address') }}"
            data_type: string
            config: *may_be_withheld
          - name: postal_code
            description: "{{ doc('postal_code') }}"
            data_type: string
            config: *may_be_withheld
          - name: city
            description: "The home city, or the text `null`."
            data_type: string
            config: *may_be_withheld
          - name: country
            description: "{{ doc('raw_country') }}"
            data_type: string
          - name: latitude
            description: "{{ doc('home_latitude') }}"
            data_type: float64
            config: *may_be_withheld
          - name: longitude
            description: "{{ doc('home_longitude') }}"
            data_type: float64
            config: *may_be_withheld
          - name: traffic_source
            description: "{{ doc('signup_traffic_source') }}"
            data_type: string
          - name: created_at
            description: "{{ doc('signed_up_at') }}"
            data_type: timestamp
          - name: user_geom
            description: "The home position again, as a point. Text where it was loaded from a file. Personal data."
            data_type: geography
            config: *optional
