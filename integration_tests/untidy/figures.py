"""What the marts must hold, worked out from the raw rows by docs/definitions.md. It shares no code with the models."""

import math
import re
from collections import defaultdict
from datetime import timedelta
from decimal import ROUND_HALF_UP, Decimal

CHANNELS = {"Adwords": "Search", "Email": "Email", "Facebook": "Social", "Organic": "Organic", "Search": "Search"}
COUNTRIES = {"Brasil": "Brazil", "España": "Spain"}
MONEY = ["gross_sales", "cancelled_sales", "returned_sales", "net_sales", "cost_of_goods", "gross_profit"]
MARTS = ["order_items", "orders", "daily_sales", "customers", "monthly_cohorts", "products", "sessions"]
MARTS += ["daily_funnels", "order_item_attributions", "inventory_items", "daily_inventories", "shipments"]
NOT_KEPT = ("Cancelled", "Returned")


def cents(dollars):
    if dollars is None:
        return None
    return Decimal(dollars).quantize(Decimal("1e-9"), ROUND_HALF_UP).quantize(Decimal("0.01"), ROUND_HALF_UP)


def kilometres(a, b):
    """By the chord between two points of a unit sphere, which is not the models' formula."""
    points = [
        (math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat))
        for lat, lon in (map(math.radians, a), map(math.radians, b))
    ]
    return round(2 * 6371.0088 * math.asin(math.dist(*points) / 2))


def region(latitude, longitude):
    if latitude is None or not abs(latitude) <= 90 or (latitude, longitude) == (0, 0):
        return None
    return math.floor(latitude) + 0.5, math.floor(longitude) + 0.5


def total(amounts):
    amounts = list(amounts)
    return None if None in amounts else sum(amounts)


def money(items):
    return {column: total(item[column] for item in items) for column in MONEY}


def grouped(rows, key):
    groups = defaultdict(list)
    for row in rows:
        groups[row[key] if isinstance(key, str) else key(row)].append(row)
    return groups


def every_day(days):
    return [min(days) + timedelta(n) for n in range((max(days) - min(days)).days + 1)]


def month(moment):
    return moment.date().replace(day=1)


def hours(start, end):
    return end and (end - start) / timedelta(hours=1)


def channel(source):
    return CHANNELS.get(source and source.strip(), "Other")


class Figures:
    """`marts` holds each mart as a list of rows, from the method of its name."""

    def __init__(self, tables, as_of_date=None):
        self.raw = tables
        self.by_id = {name: {next(iter(row.values())): row for row in rows} for name, rows in tables.items()}
        self.today = as_of_date or max(order["created_at"] for order in tables["orders"]).date()
        self.marts = {}
        for mart in MARTS:
            self.marts[mart] = list(getattr(self, mart)())

    def order_items(self):
        for item in self.raw["order_items"]:
            product = self.by_id["products"][item["product_id"]]
            unit = self.by_id["inventory_items"].get(item["inventory_item_id"])
            price, cost = cents(item["sale_price"]), cents((unit or product)["cost"])
            center = unit["product_distribution_center_id"] if unit else product["distribution_center_id"]
            is_net = item["status"] not in NOT_KEPT
            yield {
                "order_item_id": item["id"],
                "customer_id": item["user_id"],
                "distribution_center_id": center,
                "ordered_at": self.by_id["orders"][item["order_id"]]["created_at"],
                **{name: item[name] for name in ("order_id", "product_id", "status")},
                **{name: item[name] for name in ("created_at", "shipped_at", "delivered_at", "returned_at")},
                "is_net": is_net,
                "gross_sales": price,
                "cancelled_sales": price * (item["status"] == "Cancelled"),
                "returned_sales": price * (item["status"] == "Returned"),
                "net_sales": price * is_net,
                "cost_of_goods": cost if is_net else 0,
                "gross_profit": (None if cost is None else price - cost) if is_net else 0,
            }

    def orders(self):
        items = grouped(self.marts["order_items"], "order_id")
        for customer, orders in grouped(self.raw["orders"], "user_id").items():
            orders.sort(key=lambda order: (order["created_at"], order["order_id"]))
            for number, order in enumerate(orders, 1):
                own = items[order["order_id"]]
                yield {
                    "order_id": order["order_id"],
                    "customer_id": customer,
                    "ordered_at": order["created_at"],
                    "first_ordered_at": orders[0]["created_at"],
                    "status": order["status"],
                    "is_net": any(row["status"] not in NOT_KEPT for row in own or [order]),
                    "customer_order_number": number,
                    "days_since_first_order": (order["created_at"] - orders[0]["created_at"]).days,
                    **money(own),
                }

    def daily_sales(self):
        orders = grouped(self.marts["orders"], lambda order: order["ordered_at"].date())
        returned = [item for item in self.marts["order_items"] if item["status"] == "Returned"]
        days = every_day(orders)
        for day in days:
            yield {
                "sales_date": day,
                "order_count": len(orders[day]),
                "net_order_count": sum(order["is_net"] for order in orders[day]),
                "new_customer_count": sum(order["customer_order_number"] == 1 for order in orders[day]),
                **money(orders[day]),
                "refunds": sum(item["gross_sales"] for item in returned if item["returned_at"].date() == day),
                "later_refunds": sum(i["gross_sales"] for i in returned if i["returned_at"].date() > day == days[-1]),
            }

    def customers(self):
        orders = grouped(self.marts["orders"], "customer_id")
        so_far = grouped((o for o in self.marts["orders"] if o["ordered_at"].date() <= self.today), "customer_id")
        values = {
            customer: (own[-1]["ordered_at"].date(), len(own), money(own)["net_sales"])
            for customer, own in so_far.items()
        }
        for user in self.raw["users"]:
            own, mine = orders[user["id"]], values.get(user["id"])
            scores = [mine and 1 + 5 * sum(v[n] < mine[n] for v in values.values()) // len(values) for n in range(3)]
            country = user["country"] and user["country"].strip()
            yield {
                "customer_id": user["id"],
                "signed_up_at": user["created_at"],
                "gender": user["gender"],
                "country": COUNTRIES.get(country, country),
                "acquisition_channel": channel(user["traffic_source"]),
                "first_ordered_at": own[0]["ordered_at"] if own else None,
                "last_ordered_at": own[-1]["ordered_at"] if own else None,
                "order_count": len(own),
                "net_order_count": sum(order["is_net"] for order in own),
                "days_since_last_order": mine and (self.today - mine[0]).days,
                **dict(zip(("recency_score", "frequency_score", "monetary_score"), scores, strict=True)),
                "segment": segment(*scores),
                **money(own),
            }

    def monthly_cohorts(self):
        months = sorted(
            {day.replace(day=1) for day in every_day([o["ordered_at"].date() for o in self.marts["orders"]])}
        )
        for cohort, orders in grouped(self.marts["orders"], lambda order: month(order["first_ordered_at"])).items():
            for number, current in enumerate(months[months.index(cohort) :]):
                active = [order for order in orders if month(order["ordered_at"]) == current]
                yield {
                    "cohort_month": cohort,
                    "months_since_first_order": number,
                    "cohort_size": len(grouped(orders, "customer_id")),
                    "active_customer_count": len(grouped(active, "customer_id")),
                    "net_sales": money(active)["net_sales"],
                    "cumulative_net_sales": sum(o["net_sales"] for o in orders if month(o["ordered_at"]) <= current),
                }

    def products(self):
        sold = grouped((item for item in self.marts["order_items"] if item["is_net"]), "product_id")
        for product in self.raw["products"]:
            own = sold[product["id"]]
            yield {
                "product_id": product["id"],
                "product_name": product["name"],
                "brand": product["brand"] or None,
                "category": product["category"],
                "department": product["department"],
                "units_sold": len(own),
                "net_sales": money(own)["net_sales"],
            }

    def sessions(self):
        for session_id, events in grouped(self.raw["events"], "session_id").items():
            events.sort(key=lambda event: (event["sequence_number"] or 0, event["created_at"]))
            steps = grouped(events, lambda event: event["event_type"].lower())
            source = next((event["traffic_source"].strip() for event in events if event["traffic_source"]), None)
            yield {
                "session_id": session_id,
                "customer_id": next((event["user_id"] for event in events if event["user_id"]), None),
                "product_id": int(re.search(r"\d+", steps["product"][-1]["uri"])[0]) if steps["product"] else None,
                "started_at": events[0]["created_at"],
                "purchased_at": steps["purchase"][-1]["created_at"] if steps["purchase"] else None,
                "traffic_source": source,
                "channel": channel(source),
                "browser": events[0]["browser"],
                "event_count": len(events),
                "has_product_view": bool(steps["product"]),
                "has_cart": bool(steps["cart"]),
                "has_purchase": bool(steps["purchase"]),
            }

    def daily_funnels(self):
        days = grouped(self.marts["sessions"], lambda visit: (visit["started_at"].date(), visit["traffic_source"]))
        for (day, source), visits in days.items():
            yield {
                "funnel_date": day,
                "traffic_source": source,
                "session_count": len(visits),
                "product_session_count": sum(visit["has_product_view"] for visit in visits),
                "cart_session_count": sum(visit["has_cart"] for visit in visits),
                "purchase_session_count": sum(visit["has_purchase"] for visit in visits),
            }

    def order_item_attributions(self):
        """Each item, in order of time, takes the latest purchase that fits it and is still free."""
        free = sorted((v for v in self.marts["sessions"] if v["has_purchase"]), key=lambda visit: visit["session_id"])
        for item in sorted(self.marts["order_items"], key=lambda item: (item["created_at"], item["order_item_id"])):
            fitting = [
                visit
                for visit in free
                if (visit["customer_id"], visit["product_id"]) == (item["customer_id"], item["product_id"])
                and 0 <= (item["created_at"] - visit["purchased_at"]).total_seconds() <= 180
            ]
            if visit := max(fitting, key=lambda visit: visit["purchased_at"], default=None):
                free.remove(visit)
            yield {
                "order_item_id": item["order_item_id"],
                "session_id": visit and visit["session_id"],
                "session_channel": visit and visit["channel"],
                "acquisition_channel": channel(self.by_id["users"][item["customer_id"]]["traffic_source"]),
                "net_sales": item["net_sales"],
            }

    def inventory_items(self):
        for unit in self.raw["inventory_items"]:
            until = unit["sold_at"].date() if unit["sold_at"] else self.today
            yield {
                "inventory_item_id": unit["id"],
                "product_id": unit["product_id"],
                "distribution_center_id": unit["product_distribution_center_id"],
                "received_at": unit["created_at"],
                "sold_at": unit["sold_at"],
                "age_days": max(0, (until - unit["created_at"].date()).days),
                "cost": cents(unit["cost"]),
            }

    def daily_inventories(self):
        units = self.marts["inventory_items"]
        days = every_day([unit[time].date() for unit in units for time in ("received_at", "sold_at") if unit[time]])
        for center, own in grouped(units, "distribution_center_id").items():
            spans = [(u["received_at"].date(), u["sold_at"] and u["sold_at"].date(), u["cost"]) for u in own]
            for day in days:
                held = [cost for came, left, cost in spans if came <= day and not (left and left <= day)]
                yield {
                    "inventory_date": day,
                    "distribution_center_id": center,
                    "received_units": sum(came == day for came, _, _ in spans),
                    "sold_units": sum(left == day for _, left, _ in spans),
                    "closing_units": len(held),
                    "closing_cost": total(held),
                }

    def shipments(self):
        for item in self.marts["order_items"]:
            center = self.by_id["distribution_centers"][item["distribution_center_id"]]
            user = self.by_id["users"][item["customer_id"]]
            home = region(user["latitude"], user["longitude"])
            if item["shipped_at"]:
                yield {
                    **{name: item[name] for name in ("order_item_id", "customer_id", "product_id", "shipped_at")},
                    "distribution_center_id": center["id"],
                    "hours_to_ship": hours(item["ordered_at"], item["shipped_at"]),
                    "hours_to_deliver": hours(item["shipped_at"], item["delivered_at"]),
                    "distance_km": home and kilometres((center["latitude"], center["longitude"]), home),
                }


def segment(recency, frequency, monetary):
    if not recency:
        return "Prospect"
    if recency < 3:
        return "At risk" if frequency >= 3 or monetary >= 4 else "Lapsed"
    if frequency >= 3:
        return "Champion" if recency >= 4 and monetary >= 4 else "Loyal"
    return "Recent" if recency >= 4 else "Occasional"
