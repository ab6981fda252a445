# Put your team's name and address here.
groups:
  - name: jaffle_shop
    description: "The jaffle shop's customers, orders and payments, and their history."
    owner: {name: Jaffle shop analytics, email: jaffle-shop@example.com}
