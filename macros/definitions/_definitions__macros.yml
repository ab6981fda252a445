macros:
  - name: great_circle_km
    description: "The great-circle distance between two positions in degrees, in kilometres. Null if any part is null."
    arguments:
      - {name: from_latitude, description: "Degrees north of the start."}
      - {name: from_longitude, description: "Degrees east of the start."}
      - {name: to_latitude, description: "Degrees north of the end."}
      - {name: to_longitude, description: "Degrees east of the end."}

  - name: history_columns
    description: "Selects `valid_from`, `valid_to` and `is_current` from a snapshot's own columns."

  - name: is_net
    description: "True for a status that counts towards net sales: neither cancelled nor returned."
    arguments:
      - {name: status, description: "A SQL expression for an order's or item's status."}

  - name: month_of
    description: "The first day of a date's month."
    arguments:
      - {name: day, description: "A SQL expression for a date."}

  - name: personal_columns
    description: "The names of all columns that some YAML file marks with `personal: true`."

  - name: quintile_score
    description: "From 1 to 5: the fifth of all rows that a value's rank falls in. Equal values share the lower score."
    arguments:
      - {name: order, description: "The SQL expression to sort by, lowest first."}

  - name: select_calendar
    description: "A query for every day or month from the earliest date of a relation to its latest. Empty if that is."
    arguments:
      - {name: relation, description: "The name of a table or CTE."}
      - {name: date_column, description: "The date column, whose name the result keeps."}
      - {name: step, description: "`day` or `month`."}

  - name: select_stock_movements
    description: "A query with a row for each unit that came into stock, of direction 1, and each that left, of -1."
    arguments:
      - {name: units, description: "A relation with the columns of `inventory_items`."}

  - name: select_versions
    description: "A query for a snapshot's versions, without the rows that mark deletions."
    arguments:
      - {name: snapshot, description: "A snapshot with `hard_deletes: new_record`."}

  - name: sum_if_known
    description: "A sum that is null if any amount in it is null, and zero if there are none."
    arguments:
      - {name: amount, description: "A SQL expression for dollars."}
      - {name: present, description: "A column that is null only on rows that do not count."}

  - name: sum_money_columns
    description: "Selects the sum of each of the six money columns. The relation may be the empty side of a left join."
    arguments:
      - {name: relation, description: "The name of a table or CTE."}

  - name: version_id
    description: "A history mart's key: the row's id and the version's number, as text."
    arguments:
      - {name: key, description: "The column that identifies a row."}

  - name: is_purchase_of
    description: "True if a purchase event came at most three minutes before an item's time, and not after it."
    arguments:
      - {name: created_at, description: "A SQL expression for the item's time."}
      - {name: purchased_at, description: "A SQL expression for the purchase event's time."}

  - name: plausible_days
    description: "The `first` and `last` day on which anything in a shop can be dated: 1990, and five years from today."

  - name: select_with_erasures
    description: >-
      A query for the users, with `is_erased`. Each id in `erased_customers` has a row, whether or not the source has
      one, and every column of it but the kept ones is null.
    arguments:
      - {name: users, description: "A CTE with `customer_id`."}
      - {name: kept, description: "The columns that say nothing about the person."}

  - name: with_totals
    description: >-
      Repeats each row of `relation` under its own value and under the total's name, in a new `<column>_choice` for each
      column in `totals`. Grouping by those gives every combination of filters, each with its own ratios.

  - name: ratio
    description: "One total divided by another, as a float on every warehouse. Null if the denominator is zero."
