# One for each board in charts/. `dbt build --select +exposure:sales_dashboard` builds what a board needs.
# Each `url` is relative to the docs site, and `make docs` serves both.
exposures:
  - name: marketing_dashboard
    label: Customers and marketing dashboard
    description: "Buyers, channels, cohorts and visits. `make dashboards` draws `charts/marketing.yml`."
    type: dashboard
    url: dashboards/marketing.html
    owner: {name: Marketing analytics, email: marketing@example.com}
    depends_on:
      - ref('customers')
      - ref('dashboard_notes')
      - ref('monthly_cohorts')
      - ref('order_item_attributions')
      - ref('period_funnels')
      - ref('period_sales')
      - ref('reporting_periods')
      - ref('sales_lines')

  - name: operations_dashboard
    label: Operations dashboard
    description: "Time from order to door, and stock, by center. `make dashboards` draws `charts/operations.yml`."
    type: dashboard
    url: dashboards/operations.html
    owner: {name: Operations analytics, email: operations@example.com}
    depends_on:
      - ref('dashboard_notes')
      - ref('period_deliveries')
      - ref('period_inventories')
      - ref('reporting_periods')
      - ref('sales_lines')
      - ref('shipments')

  - name: sales_dashboard
    label: Sales dashboard
    description: "Sales and profit, by month, country and product. `make dashboards` draws `charts/sales.yml`."
    type: dashboard
    url: dashboards/sales.html
    owner: {name: Sales analytics, email: sales@example.com}
    depends_on:
      - ref('dashboard_notes')
      - ref('period_sales')
      - ref('reporting_periods')
      - ref('sales_lines')
