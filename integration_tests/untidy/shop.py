"""Draws the seven source tables of a small shop that is valid, but as untidy as a real one."""

import json
import random
from collections import defaultdict
from datetime import datetime, timedelta

OPENED_AT = datetime.fromisoformat("2023-11-20")
DAYS = 500
SOURCES = ["Adwords", "Email", "Facebook", "Organic", "Search", " Email ", "Podcast", None]
COUNTRIES = ["Brasil", "Brazil", "Japan", "España", "Spain ", None]
HOMES = [(float("nan"), 10.0), (None, None), (0.0, 0.0), (95.0, 10.0)]


class Shop:
    """`tables` holds each source table as a list of rows. The same seed gives the same shop."""

    def __init__(self, seed):
        self.draw, self.tables = random.Random(seed), defaultdict(list)
        for number in range(3):
            self._add("distribution_centers", name=f"Center {number}", **self._position())
        for _ in range(12):
            self._product()
        for _ in range(40):
            user = self._user()
            for _ in range(self.draw.choice([0, 1, 1, 2, 3, 7])):
                self._order(user)
        for _ in range(60):
            self._unit(self._any("products"), self._moment())
            self._visit(self.draw.choice([None, None, self._any("users")["id"]]), self._any("products"), self._moment())
        # Today's catalogue is not the one that the stock was bought from.
        for product in self.draw.sample(self.tables["products"], 5):
            product.update(cost=self._amount(), distribution_center_id=self._any("distribution_centers")["id"])

    def install(self, project):
        """Make it the source data of a project that has none."""
        project.sample(users=1)
        statements = []
        for table, rows in self.tables.items():
            project.write(f"{table}.json", "\n".join(json.dumps(row, default=str) for row in rows))
            columns = dict.fromkeys((name for row in rows for name in row), "text")
            statements += [
                f"truncate thelook_ecommerce.{table}",
                f"insert into thelook_ecommerce.{table} by name from read_json('{project.root / table}.json', "
                f"columns = {columns})",
            ]
        project.sql(";".join(statements))
        return project

    def _add(self, table, key="id", **row):
        self.tables[table].append({key: len(self.tables[table]) + 1, **row})
        return self.tables[table][-1]

    def _any(self, table):
        return self.draw.choice(self.tables[table])

    def _chance(self, share):
        return self.draw.random() < share

    def _amount(self):
        return self.draw.choice([self.draw.randrange(500, 9000) / 100, self.draw.randrange(5000, 90000) / 1000, 20.0])

    def _position(self):
        return {"latitude": round(self.draw.uniform(-60, 60), 4), "longitude": round(self.draw.uniform(-180, 180), 4)}

    def _moment(self, after=OPENED_AT):
        """Few enough days that many are quiet, and times that tie and touch midnight."""
        day = OPENED_AT + timedelta(days=self.draw.randrange((after - OPENED_AT).days, DAYS + 1))
        return max(after, day + timedelta(seconds=self.draw.choice([0, 86_399, self.draw.randrange(86_400)])))

    def _later(self, moment, days):
        return moment + timedelta(seconds=self.draw.choice([0, self.draw.randrange(days * 86_400)]))

    def _product(self):
        self._add(
            "products",
            name=self.draw.choice(["Coat", "Hat", "Sock", None]),
            brand=self.draw.choice(["Acme", "Bolt", "", None]),
            category=self.draw.choice(["Jeans", "Swim", "Tops"]),
            department=self.draw.choice(["Men", "Women"]),
            retail_price=self._amount(),
            cost=self._amount(),
            distribution_center_id=self._any("distribution_centers")["id"],
        )

    def _user(self):
        home = dict(zip(("latitude", "longitude"), self.draw.choice(HOMES), strict=True))
        return self._add(
            "users",
            created_at=self._moment(),
            gender=self.draw.choice("FM"),
            country=self.draw.choice(COUNTRIES),
            traffic_source=self.draw.choice(SOURCES),
            **(home if self._chance(0.15) else self._position()),
        )

    def _unit(self, product, received_at, sold_at=None):
        return self._add(
            "inventory_items",
            product_id=product["id"],
            created_at=received_at,
            sold_at=sold_at,
            cost=None if self._chance(0.01) else self.draw.choice([product["cost"], self._amount()]),
            product_distribution_center_id=self._any("distribution_centers")["id"],
        )

    def _order(self, user):
        earlier = [item for item in self.tables["order_items"] if item["user_id"] == user["id"]]
        ordered_at = self._moment(user["created_at"])
        if earlier and self._chance(0.2):
            ordered_at = self.tables["orders"][-1]["created_at"] + timedelta(seconds=self.draw.choice([0, 100]))
        status = self.draw.choice(["Cancelled", "Complete", "Complete", "Processing", "Returned", "Shipped"])
        order = self._add(
            "orders", "order_id", user_id=user["id"], created_at=ordered_at, **self._progress(status, ordered_at)
        )
        order["num_of_item"] = self.draw.choice([1, 1, 1, 2, 2, 3, 0 if self._chance(0.3) else 1])
        product = self.tables["products"][earlier[0]["product_id"] - 1] if earlier else self._any("products")
        for number in range(order["num_of_item"]):
            # Part of an order may be cancelled, lag behind or come back.
            is_apart = status != "Cancelled" and (number > 0 or status != "Returned") and self._chance(0.3)
            own = self.draw.choice(["Cancelled", "Complete", "Processing", "Returned"]) if is_apart else status
            self._item(order, product if self._chance(0.5) else self._any("products"), own)

    def _progress(self, status, ordered_at):
        shipped_at = self._later(ordered_at, 3) if status in ("Shipped", "Complete", "Returned") else None
        delivered_at = self._later(shipped_at, 5) if status in ("Complete", "Returned") else None
        returned_at = self._later(delivered_at, 90) if status == "Returned" else None
        return {"status": status, "shipped_at": shipped_at, "delivered_at": delivered_at, "returned_at": returned_at}

    def _item(self, order, product, status):
        created_at = self._later(order["created_at"], 2) if self._chance(0.3) else order["created_at"]
        received_at = created_at - timedelta(days=self.draw.randrange(40))
        listed = self._unit(product, received_at, sold_at=None if self._chance(0.1) else created_at)
        if self._chance(0.3):  # As in theLook, it lists another unit than the one that left.
            listed = self._unit(product, received_at)
        self._add(
            "order_items",
            order_id=order["order_id"],
            user_id=order["user_id"],
            product_id=product["id"],
            inventory_item_id=None if self._chance(0.1) else listed["id"],
            created_at=created_at,
            sale_price=self.draw.choice([product["retail_price"]] * 4 + [product["retail_price"] / 2, 0.0]),
            **self._progress(status, order["created_at"]),
        )
        # A purchase may be tracked never, once or twice, and too early to be the item's.
        for _ in range(self.draw.choice([0, 1, 1, 1, 1, 1, 2])):
            lead = timedelta(seconds=self.draw.choice([0, 0, 0, 30, 30, 100, 180, 181]))
            self._visit(order["user_id"], product, created_at - lead, has_purchase=True)

    def _visit(self, user_id, product, ended_at, has_purchase=False):
        pages = [("home", "/home?email=ada@example.com"), ("product", f"/product/{self._any('products')['id']}")]
        pages += [("product", f"/product/{product['id']}{self.draw.choice(['', '?utm=a', '#top', '/'])}")]
        pages += [("wishlist", "/wishlist")] * self._chance(0.1) + [("cart", "/cart"), ("purchase", "/purchase")]
        pages = pages[self.draw.randrange(3) :] if has_purchase else pages[: self.draw.randrange(1, len(pages))]
        session_id, source = f"{self.draw.getrandbits(48):012x}", self.draw.choice(SOURCES)
        gap, is_numbered = self.draw.choice([0, 60, 7200]), self._chance(0.9)
        for number, (event_type, uri) in enumerate(pages, 1):
            self._add(
                "events",
                session_id=session_id,
                user_id=user_id if number == len(pages) or self._chance(0.7) else None,
                sequence_number=number if is_numbered or not gap else None,
                created_at=ended_at - timedelta(seconds=gap * (len(pages) - number)),
                event_type=self.draw.choice([event_type] * 3 + [event_type.title()]),
                uri=uri,
                traffic_source=source if number == 1 else self.draw.choice([source, "Organic"]),
                browser=self.draw.choice(["Chrome", "Safari"]),
            )
