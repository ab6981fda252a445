data_tests:
  - name: assert_amounts_are_near_the_catalogue
    description: "An item's price and cost are within twenty times its product's."
  - name: assert_closing_stock_equals_unsold_units
    description: "Each center's stock at the end of the last day is the source's count of its unsold units."
  - name: assert_items_agree_with_their_orders
    description: >-
      No item ships before its order is placed, a cancelled order has no item in net sales, and an order that came back
      has an item that did.
  - name: assert_items_match_their_stock
    description: "An item's stock unit is of the item's product. If not, the two tables are from different days."
  - name: assert_most_items_have_a_purchase_event
    description: "At least half of the items follow a purchase event of their customer within three minutes."
  - name: assert_orders_follow_sign_up
    description: "No order is older than its customer's account. If one is, the two tables are from different days."
  - name: assert_orders_match_their_items
    description: "An order has as many items as it says, and they are all its customer's."
  - name: assert_personal_data_stays_in_sensitive_marts
    description: "A column marked `personal` anywhere appears in no mart but a sensitive one, which has no grants."
