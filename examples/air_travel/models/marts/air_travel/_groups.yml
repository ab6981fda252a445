groups:
  - name: air_travel
    description: "An example of nested data, and of a type 2 dimension built from dated changes."
    owner: {name: Air travel analytics, email: air-travel@example.com}
