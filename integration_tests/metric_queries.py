"""Asks MetricFlow seeded questions about an untidy shop, and holds each answer to the one worked out in Python."""

import contextlib
import random
from datetime import date, datetime, timedelta

import duckdb
import pytest
from dbt_metricflow.cli.cli_configuration import CLIConfiguration
from metricflow.engine.metricflow_engine import MetricFlowQueryRequest
from metricflow_semantic_interfaces.type_enums import DimensionType

from integration_tests.untidy.metrics import GRAINS, GROWTH, METRICS, STOCK, Answers, Query, read
from integration_tests.untidy.shop import DAYS, OPENED_AT, Shop
from scripts.ask_dbt import release_warehouse

NO_TESTS = ("--exclude-resource-type", "test", "--exclude-resource-type", "unit_test")
# These depend on days outside the group, so they are the easiest to get wrong.
HARD = [*GROWTH, *STOCK, "net_sales_year_to_date"]


def load_engine(project):
    """MetricFlow, on what dbt last parsed."""
    with contextlib.chdir(project.root):
        configuration = CLIConfiguration()
        configuration.setup(configure_file_logging=False)
        engine = configuration.mf
    release_warehouse()
    return engine


def compile_query(engine, query, **options):
    ranges = (f"{{{{ TimeDimension('metric_time', 'day') }}}} between '{a}' and '{b}'" for a, b in query.days)
    where = [" or ".join(ranges)] if query.days else []
    for name, kept in query.values:
        values = ", ".join(map(repr, kept))
        where.append(f"{{{{ {'Dimension' if '__' in name else 'Entity'}('{name}') }}}} in ({values})")
    request = MetricFlowQueryRequest.create(
        metric_names=query.metrics, group_by_names=query.group_by, where_constraints=where, **options
    )
    return engine.explain(request).sql_statement.sql


class MetricShop:
    """An untidy shop that is built in a project."""

    def __init__(self, project, seed, as_of_date=None):
        shop = Shop(seed)
        shop.install(project).dbt("build", *NO_TESTS, **({"as_of_date": str(as_of_date)} if as_of_date else {}))
        self.project, self.engine, self.answers = project, load_engine(project), Answers(shop, as_of_date)
        self._offered, self._metrics = {}, self.engine.list_metrics(include_dimensions=False)

    def semantic_models(self, metric):
        [found] = (item for item in self._metrics if item.name == metric)
        return {model.semantic_model_name for model in found.semantic_models}

    def offered(self, metric):
        """All that MetricFlow offers to group a metric by, apart from `metric_time`. Times are by month."""
        if metric not in self._offered:
            names = set()
            for item in self.engine.list_group_bys(metric_names=[metric]):
                is_time = getattr(item, "type", None) is DimensionType.TIME
                links = [link.element_name for link in getattr(item, "entity_links", ())]
                names.add("__".join([*links, item.name, *["month"] * is_time]))
            self._offered[metric] = names - {"metric_time__month"}
        return self._offered[metric]

    def draw(self, seed, metrics=None):
        """One to three metrics, up to two grains and two dimensions, and filters on days and values."""
        draw = random.Random(seed)
        metrics = metrics or sorted({draw.choice(draw.choice([METRICS, HARD])) for _ in range(draw.randint(1, 3))})
        shared = sorted(set.intersection(*map(self.offered, metrics)))
        grains = draw.sample(list(GRAINS), draw.choice([1, 2] if "net_sales_year_to_date" in metrics else [0, 1, 1, 2]))
        group_by = [f"metric_time__{grain}" for grain in grains] + draw.sample(
            shared, min(len(shared), draw.randint(0, 2))
        )
        draw.shuffle(group_by)

        ends = sorted(
            OPENED_AT.date() + timedelta(draw.randrange(-30, DAYS + 90)) for _ in range(draw.choice([0, 2, 2, 4]))
        )
        plain = [name for name in shared if not name.endswith("__month")]
        values = []
        for name in draw.sample(plain, min(len(plain), draw.choice([0, 0, 1]))):
            found = sorted({read(row, name) for row in self.answers.rows_of(metrics[0])} - {None})
            values.append((name, tuple(draw.sample(found, (len(found) + 1) // 2))))
        return Query(tuple(metrics), tuple(group_by), tuple(zip(ends[::2], ends[1::2], strict=True)), tuple(values))

    def ask(self, query, **options):
        """For each metric, its value in each group."""
        with duckdb.connect(self.project.warehouse) as connection:
            result = connection.execute(compile_query(self.engine, query, **options))
            names = [column[0] for column in result.description]
            rows = [dict(zip(names, row, strict=True)) for row in result.fetchall()]
        keys = [tuple(_plain(row[name]) for name in query.group_by) for row in rows]
        assert len(set(keys)) == len(keys), f"A group is repeated in {query}"
        return {metric: {key: row[metric] for key, row in zip(keys, rows, strict=True)} for metric in query.metrics}

    def faults(self, query, found=None):
        """Each figure that is wrong, missing or made up."""
        faults = []
        for metric, values in (found or self.ask(query)).items():
            expected = self.answers.answer(metric, query)
            for key in values.keys() | expected.keys():
                if not _agrees(metric, values.get(key), expected.get(key), is_empty=key not in expected):
                    faults.append(f"{metric} at {key} is {values.get(key)}, not {expected.get(key)}, in {query}")
        return faults


def _plain(value):
    return value.date() if isinstance(value, datetime) else value


def _agrees(metric, found, expected, is_empty):
    """MetricFlow gives null for the sum of no rows, which stands for zero. A share of zero must be there."""
    if expected is None:
        return found is None or (found == 0 and is_empty and metric not in HARD)
    if found is None:
        return expected == 0 and not isinstance(expected, float)
    return float(found) == pytest.approx(float(expected), rel=1e-9, abs=1e-9)


def days(first, last):
    return ((date.fromisoformat(first), date.fromisoformat(last)),)
