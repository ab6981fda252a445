models:
  - name: int_users_translated
    description: "Each user, with their country in one spelling."
    columns:
      - name: customer_id
        description: "{{ doc('customer_id') }}"
      - name: country
        description: "{{ doc('country') }}"

unit_tests:
  - name: a_country_has_one_spelling
    description: "A spelling in the seed is translated, and any other passes through."
    model: int_users_translated
    given:
      - input: ref('stg_ecommerce__users')
        rows: [{customer_id: 1, country: Brasil}, {customer_id: 2, country: Japan}]
      - input: ref('seed_countries')
        rows: [{spelling: Brasil, country: Brazil}]
    expect:
      rows: [{customer_id: 1, country: Brazil}, {customer_id: 2, country: Japan}]
