"""What each metric must be for any query, worked out in plain Python from an untidy shop's raw rows."""

import calendar
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from integration_tests.untidy.figures import MONEY, Figures, every_day, grouped, total

GRAINS = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(day.weekday()),
    "month": lambda day: day.replace(day=1),
    "quarter": lambda day: date(day.year, day.month - (day.month - 1) % 3, 1),
    "year": lambda day: date(day.year, 1, 1),
}


@dataclass(frozen=True)
class Query:
    metrics: tuple[str, ...]
    group_by: tuple[str, ...] = ()
    # Ranges of days, first and last. A day must be in one of them.
    days: tuple[tuple[date, date], ...] = ()
    # For a dimension, the values to keep.
    values: tuple[tuple[str, tuple], ...] = ()

    def keeps_day(self, day):
        return not self.days or any(first <= day <= last for first, last in self.days)

    def keeps_values(self, row):
        return all(read(row, name) in kept for name, kept in self.values)

    def key(self, row):
        return tuple(read(row, name) for name in self.group_by)


def read(row, name):
    """A row's value of a dimension, such as `product__brand` or `metric_time__week`."""
    base, _, grain = name.rpartition("__")
    return row[base] and GRAINS[grain](row[base]) if grain in GRAINS else row[name]


def months_later(day, count):
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def share(part, whole):
    return None if part is None or not whole else float(part) / float(whole)


def add(column, where=lambda row: True):
    return lambda rows: total(row[column] for row in rows if where(row))


def count(where=lambda row: True):
    return lambda rows: sum(bool(where(row)) for row in rows)


def distinct(column, where=lambda row: True):
    return lambda rows: len({row[column] for row in rows if where(row)})


def mean(column):
    return lambda rows: share(sum(row[column] or 0 for row in rows), sum(row[column] is not None for row in rows))


def ratio(part, whole):
    return lambda rows: share(part(rows), whole(rows))


def is_sold(line):
    return line["order_item"] and line["is_net"]


def has_status(*statuses):
    return lambda line: line["order_item__status"] in statuses


def is_first(line):
    return line["customer_order_number"] == 1


def is_repeat(line):
    return line["customer_order_number"] > 1


NET, ORDERS, BUYERS = add("net_sales"), distinct("order_id"), distinct("customer")
UNITS = count(lambda line: line["order_item"])
CARTS, PURCHASES = count(lambda visit: visit["has_cart"]), count(lambda visit: visit["has_purchase"])
ABANDONED = count(lambda visit: visit["has_cart"] and not visit["has_purchase"])

# For each kind of row, the metrics that are an aggregate of those in a group.
AGGREGATES: dict[str, dict[str, Callable]] = {
    "lines": {
        **{column: add(column) for column in MONEY},
        "gross_margin": ratio(add("gross_profit"), NET),
        "new_customer_net_sales": add("net_sales", is_first),
        "returning_customer_net_sales": add("net_sales", is_repeat),
        "units_ordered": UNITS,
        "units_sold": count(is_sold),
        "units_cancelled": count(has_status("Cancelled")),
        "units_returned": count(has_status("Returned")),
        "units_delivered": count(has_status("Complete", "Returned")),
        "average_selling_price": ratio(NET, count(is_sold)),
        "cancellation_rate": ratio(count(has_status("Cancelled")), UNITS),
        "return_rate": ratio(count(has_status("Returned")), UNITS),
        "delivered_return_rate": ratio(count(has_status("Returned")), count(has_status("Complete", "Returned"))),
        "order_count": ORDERS,
        "net_order_count": distinct("order_id", lambda line: line["is_net"]),
        "average_order_value": ratio(NET, distinct("order_id", is_sold)),
        "units_per_order": ratio(UNITS, ORDERS),
        "ordering_customers": BUYERS,
        "new_customers": distinct("customer", is_first),
        "repeat_customers": distinct("customer", is_repeat),
        "repeat_rate": ratio(distinct("customer", is_repeat), BUYERS),
        "net_sales_per_customer": ratio(NET, BUYERS),
    },
    "returns": {"refunds": add("gross_sales")},
    "accounts": {"sign_ups": len},
    "visits": {
        "session_count": len,
        "page_views": add("event_count"),
        "cart_sessions": CARTS,
        "purchase_sessions": PURCHASES,
        "abandoned_sessions": ABANDONED,
        "conversion_rate": ratio(PURCHASES, len),
        "cart_abandonment_rate": ratio(ABANDONED, CARTS),
    },
    "shipments": {
        "units_shipped": len,
        **{f"average_{column}": mean(column) for column in ("hours_to_ship", "hours_to_deliver", "distance_km")},
    },
    "units": {"units_received": len},
    "departures": {"units_taken_from_stock": len},
}
GROWTH = {
    "net_sales_monthly_growth": (NET, 1),
    "net_sales_yearly_growth": (NET, 12),
    "order_monthly_growth": (ORDERS, 1),
}
STOCK = ("units_in_stock", "stock_cost", "sell_through_rate", "weeks_of_cover")
METRICS = [*(name for metrics in AGGREGATES.values() for name in metrics), *GROWTH, *STOCK, "net_sales_year_to_date"]


class Answers:
    """`rows` holds each kind of row, with its day as `metric_time` and each dimension under its name in a query."""

    def __init__(self, shop, as_of_date=None):
        figures = Figures(shop.tables, as_of_date)
        self.marts, self.today = figures.marts, figures.today
        self.centers = {center["id"]: center["name"] for center in shop.tables["distribution_centers"]}
        lines, units = list(self._lines()), list(self._units())
        self.rows = {
            "lines": lines,
            "returns": dated(lines, "customer_order__returned_at"),
            "accounts": dated(map(self._about, self.marts["customers"]), "customer__signed_up_at"),
            "visits": dated(map(self._visit, self.marts["sessions"]), "session__started_at"),
            "shipments": dated(map(self._shipment, self.marts["shipments"]), "shipment__shipped_at"),
            "units": dated(units, "inventory_item__received_at"),
            "departures": dated(units, "inventory_item__sold_at"),
        }

    def rows_of(self, metric):
        kind = next((kind for kind, metrics in AGGREGATES.items() if metric in metrics), None)
        return self.rows[kind or ("units" if metric in STOCK else "lines")]

    def answer(self, metric, query):
        """The metric's value for each group that has one. None is a value: unknown, or a share of nothing."""
        rows = [row for row in self.rows_of(metric) if query.keeps_values(row)]
        if metric in GROWTH:
            return self._growth(rows, query, *GROWTH[metric])
        if metric in STOCK:
            return self._stock(rows, query, metric)
        if metric == "net_sales_year_to_date":
            return {
                key: NET([line for line in own if date(last.year, 1, 1) <= line["metric_time"] <= last])
                for key, own, last, _ in periods(rows, query, self.today)
            }
        [aggregate] = [metrics[metric] for metrics in AGGREGATES.values() if metric in metrics]
        return {key: aggregate(own) for key, own in groups(rows, query).items()}

    def _growth(self, lines, query, aggregate, months):
        later = [line | {"metric_time": months_later(line["metric_time"], months)} for line in lines]
        now, before = (groups([r for r in rows if r["metric_time"] <= self.today], query) for rows in (lines, later))
        return {key: share(aggregate(now[key]) - aggregate(own), aggregate(own)) for key, own in before.items()}

    def _stock(self, units, query, metric):
        last_movement = max(row["metric_time"] for row in self.rows["units"] + self.rows["departures"])
        answers = {}
        for key, own, last, days in periods(units, query, last_movement):
            left = [unit["inventory_item__sold_at"] for unit in own if unit["inventory_item__sold_at"]]
            held = [u for u in own if u["metric_time"] <= last < (u["inventory_item__sold_at"] or date.max)]
            taken, recent = sum(day in days for day in left), sum(0 <= (last - day).days < 91 for day in left)
            answers[key] = {
                "units_in_stock": len(held),
                "stock_cost": total(unit["cost"] for unit in held),
                "sell_through_rate": share(taken, taken + len(held)),
                "weeks_of_cover": share(len(held), recent / 13),
            }[metric]
        return answers

    def _find(self, mart, key, value):
        return next((row for row in self.marts[mart] if row[key] == value), defaultdict(lambda: None))

    def _about(self, row):
        """The dimensions of a row's customer, product and center."""
        customer = self._find("customers", "customer_id", row.get("customer_id"))
        product = self._find("products", "product_id", row.get("product_id"))
        center = row.get("distribution_center_id")
        return {
            **row,
            "customer": customer["customer_id"],
            **{f"customer__{name}": customer[name] for name in ("acquisition_channel", "country", "gender", "segment")},
            "customer__signed_up_at": day_of(customer["signed_up_at"]),
            "product": product["product_id"],
            **{f"product__{name}": product[name] for name in ("brand", "category", "department", "product_name")},
            "distribution_center": center,
            "distribution_center__distribution_center_name": self.centers.get(center),
        }

    def _lines(self):
        items = grouped(self.marts["order_items"], "order_id")
        for order in self.marts["orders"]:
            for item in items[order["order_id"]] or [{}]:
                visit = self._find("order_item_attributions", "order_item_id", item.get("order_item_id"))
                yield self._about(order | item) | {
                    **dict.fromkeys(("metric_time", "customer_order__ordered_at"), order["ordered_at"].date()),
                    **dict.fromkeys(("marketing_channel", "order_item__session_channel"), visit["session_channel"]),
                    "customer_order__returned_at": day_of(item.get("returned_at")),
                    "customer_order__status": order["status"],
                    "order_item": item.get("order_item_id"),
                    "order_item__status": item.get("status"),
                }

    def _units(self):
        for unit in self.marts["inventory_items"]:
            times = {f"inventory_item__{name}": day_of(unit[name]) for name in ("received_at", "sold_at")}
            yield self._about(unit) | times | {"inventory_item": unit["inventory_item_id"]}

    def _visit(self, visit):
        return self._about(visit) | {
            "session": visit["session_id"],
            "marketing_channel": visit["channel"],
            "session__started_at": visit["started_at"].date(),
            **{f"session__{name}": visit[name] for name in ("browser", "channel", "traffic_source")},
        }

    def _shipment(self, unit):
        return self._about(unit) | {
            "shipment": unit["order_item_id"],
            "shipment__shipped_at": day_of(unit["shipped_at"]),
        }


def day_of(moment):
    return moment and moment.date()


def dated(rows, time):
    return [row | {"metric_time": row[time]} for row in rows if row[time]]


def groups(rows, query):
    return grouped((row for row in rows if query.keeps_day(row["metric_time"])), query.key)


def periods(rows, query, last_day):
    """Each group's key, its rows of any day, its last day and all its days, for the metrics that are a balance."""
    grains = [name for name in query.group_by if name.startswith("metric_time")]
    others = [name for name in query.group_by if name not in grains]
    days = filter(query.keeps_day, every_day([min([last_day, *(row["metric_time"] for row in rows)]), last_day]))
    spans = grouped(days, lambda day: tuple(read({"metric_time": day}, grain) for grain in grains)).values()
    for own in grouped(rows, lambda row: tuple(read(row, name) for name in others)).values():
        for span in spans:
            yield query.key(own[0] | {"metric_time": span[-1]}), own, span[-1], set(span)
