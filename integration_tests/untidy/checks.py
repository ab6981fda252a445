"""Holds a build of an untidy shop to the figures worked out in Python."""

from collections import Counter
from datetime import date

from integration_tests.untidy.figures import Figures
from integration_tests.untidy.shop import Shop


def _counted(rows):
    return Counter(tuple(round(value, 6) if isinstance(value, float) else value for value in row) for row in rows)


def assert_builds_to_its_figures(project, seed):
    shop = Shop(seed)
    # Every other shop is also looked at from a day in its past.
    as_of_date = date(2024, 9, 30) if seed % 2 else None
    variables = {"as_of_date": str(as_of_date)} if as_of_date else {}
    shop.install(project).dbt("build", "--exclude-resource-type", "unit_test", **variables)

    for mart, rows in Figures(shop.tables, as_of_date).marts.items():
        columns = ", ".join(rows[0])
        found = _counted(project.sql(f"select {columns} from analytics.{mart}"))
        expected = _counted(row.values() for row in rows)
        assert list(found - expected) == list(expected - found) == [], f"{mart} ({columns})"
