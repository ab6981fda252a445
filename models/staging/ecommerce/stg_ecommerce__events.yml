models:
  - name: stg_ecommerce__events
    description: "One row per page view, without the visitor's address."
    data_tests:
      - rows_obey:
          name: stg_ecommerce__events_are_whole
          arguments:
            key: event_id
            times: [occurred_at]
      - rows_obey:
          name: stg_ecommerce__events_have_a_session
          arguments:
            key: event_id
            rules:
              has_a_session: session_id is not null
          config: {tags: [not_nightly]}  # It reads a third of the table. The constraint on `events` is free.
      - rows_obey:
          name: stg_ecommerce__events_type_is_known
          arguments:
            key: event_type
            rules:
              is_known: event_type in ('cancel', 'cart', 'department', 'home', 'product', 'purchase')
          config: {severity: warn}  # A new kind of page is a page view, but no step of the funnel.
      - dbt_expectations.expect_table_row_count_to_be_between:
          name: stg_ecommerce__events_is_not_empty
          arguments: {min_value: 1}
          config: {severity: warn}  # An empty source is odd, but it builds empty marts.
    columns:
      - name: event_id
        description: "{{ doc('event_id') }}"
        data_tests:
          - primary_key
      - name: session_id
        description: "{{ doc('session_id') }}"
      - name: customer_id
        description: "{{ doc('visitor_customer_id') }}"
        data_tests:
          - refers_to:
              arguments:
                to: ref('stg_ecommerce__users')
                field: customer_id
      - name: product_id
        description: "{{ doc('viewed_product_id') }}"
      - name: occurred_at
        description: "{{ doc('occurred_at') }}"
      - name: event_date
        description: "{{ doc('event_date') }}"
      - name: sequence_number
        description: "{{ doc('sequence_number') }}"
      - name: event_type
        description: "{{ doc('event_type') }}"
      - name: traffic_source
        description: "{{ doc('traffic_source') }}"
      - name: browser
        description: "{{ doc('browser') }}"
      - name: uri
        description: "{{ doc('uri') }}"

unit_tests:
  - name: only_a_product_view_has_a_product
    description: "The id comes from the URI of a product view. A malformed one is null, not an error."
    model: stg_ecommerce__events
    overrides:
      vars: {set_aside: {}}
    given:
      - input: source('ecommerce', 'events')
        rows:
          - {id: 1, event_type: product, uri: /product/12345}
          - {id: 2, event_type: product, uri: /product/sale}
          - {id: 3, event_type: department, uri: /department/men/category/jeans/brand/7}
          - {id: 4, event_type: cart, uri: /product/6}
          - {id: 5, event_type: " Product", uri: "/product/7/?utm=a"}
          - {id: 6, event_type: product, uri: /product/1.5}
    expect:
      rows:
        - {event_id: 1, product_id: 12345}
        - {event_id: 2, product_id: null}
        - {event_id: 3, product_id: null}
        - {event_id: 4, product_id: null}
        - {event_id: 5, product_id: 7}
        - {event_id: 6, product_id: null}

  - name: a_uri_says_nothing_about_the_visitor
    description: "It ends before a query string, a fragment or an e-mail address."
    model: stg_ecommerce__events
    overrides:
      vars: {set_aside: {}}
    given:
      - input: source('ecommerce', 'events')
        rows:
          - {id: 1, uri: "/cart?name=Ada"}
          - {id: 2, uri: "/home#token=1?a"}
          - {id: 3, uri: /unsubscribe/ada%40example.com/done}
    expect:
      rows: [{event_id: 1, uri: /cart}, {event_id: 2, uri: /home}, {event_id: 3, uri: /unsubscribe/}]

  - name: event_date_is_the_utc_day
    description: "Days turn at midnight UTC, and an event with no time is kept."
    model: stg_ecommerce__events
    overrides:
      vars: {set_aside: {}}
    given:
      - input: source('ecommerce', 'events')
        rows:
          - {id: 1, created_at: "2025-01-01 23:59:59"}
          - {id: 2, created_at: "2025-01-02 00:00:00"}
          - {id: 3, created_at: null}
    expect:
      rows:
        - {event_id: 1, event_date: "2025-01-01"}
        - {event_id: 2, event_date: "2025-01-02"}
        - {event_id: 3, event_date: null}
