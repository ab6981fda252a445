models:
  - name: int_as_of_date
    description: "One row, with the day from which recency and age are counted. It filters nothing."
    columns:
      - name: as_of_date
        description: "The variable `as_of_date`, or else the day of the latest order that is not in the future."

unit_tests:
  - name: now_is_the_latest_order_that_is_not_in_the_future
    description: "The same data gives the same day tomorrow, and a future-dated order does not move it."
    model: int_as_of_date
    overrides:
      vars: {business_time_zone: UTC}
      macros: {chosen_as_of_date: "cast(null as date)"}
    given:
      - input: ref('stg_ecommerce__orders')
        rows: [{ordered_at: "2025-01-01 10:00:00"}, {ordered_at: "2025-03-02 23:00:00"}, {ordered_at: "2999-01-01"}]
    expect:
      rows: [{as_of_date: "2025-03-02"}]
