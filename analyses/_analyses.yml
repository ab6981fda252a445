analyses:
  - name: best_and_worst_categories
    description: "Categories ranked by gross profit, with their margin and the share of sales that is returned."
  - name: cost_by_model_and_day
    description: "The MiB that BigQuery billed for each node, target and day. It needs `bigquery.jobs.listAll`."
    config: {tags: [bigquery_only]}
  - name: gross_to_net_by_year
    description: "Each year's sales from gross to profit, with the share that is kept and the margin."
  - name: net_sales_change_by_month
    description: "Each month's change in net sales, split into volume, price and mix, which add up to the cent."
  - name: planned_center_savings
    description: "The kilometres that each planned center would have saved on past shipments, at best."
  - name: retention_by_channel
    description: "The share of each acquisition channel's customers who order again within a year of their first order."
  - name: stock_that_does_not_move
    description: "Products by the cost of their units that have been in stock for over a year."
  - name: what_to_reorder
    description: "Products with less than eight weeks of cover, and how many units of each to order."
