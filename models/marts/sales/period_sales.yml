models:
  - name: period_sales
    description: >-
      The dashboards' sales and customer figures, for each period and each combination of filters that has an order.
      Totals have rows of their own, so filter on every column of the grain and never add rows up.
    config:
      access: protected
      meta:
        # It adds the same rows up in millions of ways, so `make diff` passes over it.
        only_repeats_rows: true
    data_tests:
      - unique_grain:
          name: period_sales_keep_their_grain
          arguments:
            columns: [period_choice, comparison, country_choice, category_choice, channel_choice]
          # Every period is grouped alike, and all of them together are millions of rows.
          config: {tags: [not_nightly], where: "period_choice = 'Latest full month'"}
    columns:
      - name: period_choice
        description: "{{ doc('period_choice') }}"
        data_type: string
      - name: comparison
        description: "{{ doc('comparison') }}"
        data_type: string
      - name: country_choice
        description: "{{ doc('country_choice') }}"
        data_type: string
      - name: category_choice
        description: "{{ doc('category_choice') }}"
        data_type: string
      - name: channel_choice
        description: "{{ doc('channel_choice') }}"
        data_type: string
      - name: first_date
        description: "{{ doc('period_first_date') }}"
        data_type: date
      - name: is_trend_month
        description: "{{ doc('is_trend_month') }}"
        data_type: boolean
      - name: order_count
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: ordering_customers
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: new_customers
        description: "{{ doc('period_metric') }}"
        data_type: int64
      - name: gross_sales
        description: "{{ doc('gross_sales') }}"
        data_type: &money "{{ var('money_type')[target.type] }}"
      - name: cancelled_sales
        description: "{{ doc('cancelled_sales') }}"
        data_type: *money
      - name: returned_sales
        description: "{{ doc('returned_sales') }}"
        data_type: *money
      - name: net_sales
        description: "{{ doc('net_sales') }}"
        data_type: *money
      - name: cost_of_goods
        description: "{{ doc('cost_of_goods') }}"
        data_type: *money
      - name: gross_profit
        description: "{{ doc('gross_profit') }}"
        data_type: *money
      - name: new_customer_net_sales
        description: "{{ doc('period_metric') }}"
        data_type: *money
      - name: returning_customer_net_sales
        description: "{{ doc('period_metric') }}"
        data_type: *money
      - name: gross_margin
        description: "{{ doc('period_metric') }}"
        data_type: &float "{{ var('float_type')[target.type] }}"
      - name: average_order_value
        description: "{{ doc('period_metric') }}"
        data_type: *float
      - name: net_sales_per_customer
        description: "{{ doc('period_metric') }}"
        data_type: *float
      - name: repeat_rate
        description: "{{ doc('period_metric') }}"
        data_type: *float
