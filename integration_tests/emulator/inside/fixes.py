"""Corrections to the emulator, where it departs from BigQuery in a way that dbt or the project meets."""

import re
from typing import Any

from local_bigquery.catalog import metadata
from local_bigquery.catalog import tables as catalog
from local_bigquery.errors import BigQueryError
from local_bigquery.jobs import query, runner
from local_bigquery.models import Dataset
from local_bigquery.sql import script
from local_bigquery.sql.rules import tables


def apply() -> None:
    _report_created_table()
    _inherit_partition_expiration()
    _allow_merge_into_filtered_table()
    _allow_setting_a_list_of_one()
    _copy_a_tables_definition()
    _remember_grants()


def _allow_setting_a_list_of_one() -> None:
    """dbt's `insert_overwrite` sets its one variable as if there were several, which the emulator cannot read."""
    parse = script.parse_script
    several = re.compile(r"set \((\w+)\) = \(\s*select as struct")
    script.parse_script = lambda sql, *args: parse(several.sub(r"set \1 = (select", sql), *args)


def _report_created_table() -> None:
    """dbt looks up the destination of a `create table as` job."""
    execute = query.execute

    def with_destination(*args: Any, **kwargs: Any) -> tuple[Any, Any, Any]:
        statistics, children, destination = execute(*args, **kwargs)
        if statistics.statementType == "CREATE_TABLE_AS_SELECT":
            destination = statistics.ddlTargetTable
        return statistics, children, destination

    query.execute = with_destination


def _allow_merge_into_filtered_table() -> None:
    """The emulator looks for a required partition filter only in `where`, and a merge has it elsewhere."""
    check = tables._check
    tables._check = lambda tree, table, is_target: check(
        tree, table, is_target or table.alias.lower() == "dbt_internal_dest"
    )


def _inherit_partition_expiration() -> None:
    """A partitioned table takes its dataset's default partition expiration, which is how the sandbox shows."""
    load = catalog.load

    def with_expiration(project: str, dataset: str, name: str) -> Any:
        table = load(project, dataset, name)
        if table.timePartitioning and (
            default := metadata.load(Dataset, project, dataset).defaultPartitionExpirationMs
        ):
            return table.replace(timePartitioning=table.timePartitioning.replace(expirationMs=default))
        return table

    catalog.load = with_expiration


def _copy_a_tables_definition() -> None:
    """A copy job brings the schema, constraints and layout, and cannot overwrite a table of another layout."""
    copy = runner.HANDLERS["copy"]

    def with_definition(cursor: Any, config: Any, upload: str | None) -> Any:
        source = catalog.load(*catalog.reference((config.sourceTables or [config.sourceTable])[0]))
        destination = catalog.reference(config.destinationTable)
        if catalog.exists(*destination):
            old = catalog.load(*destination)
            if old.type != "TABLE" or any(getattr(old, name) != getattr(source, name) for name in catalog.LAYOUT):
                raise BigQueryError("invalid", "Incompatible table partitioning specification")
        statistics = copy(cursor, config, upload)
        catalog.annotate(destination, source.only("schema", "tableConstraints", *catalog.LAYOUT))
        return statistics

    runner.HANDLERS["copy"] = with_definition


def _remember_grants() -> None:
    """The emulator knows no grants. This keeps those that dbt sends and lists them, but enforces none."""
    execute = query.execute
    grants: set[tuple[str, str, str, str]] = set()
    change = re.compile(r"(grant|revoke) `(.+?)` on \w+ `.+?`\.`(\w+)`\.`(\w+)` (?:to|from) (.*?);")
    listing = re.compile(r'OBJECT_PRIVILEGES`?\s+where object_schema = "(\w+)"\s+and object_name = "(\w+)"')

    def with_grants(cursor: Any, project: str, job: str | None, config: Any, *args: Any, **kwargs: Any) -> Any:
        for verb, role, dataset, table, members in change.findall(config.query):
            named = {(dataset, table, role, member) for member in re.findall(r'"(.+?)"', members)}
            (grants.update if verb == "grant" else grants.difference_update)(named)
            config = config.replace(query="select 1")
        if asked := listing.search(config.query):
            rows = [f"union all select '{g[2]}', '{g[3]}'" for g in sorted(grants) if g[:2] == asked.groups()]
            config = config.replace(query=f"(select '' as privilege_type, '' as grantee limit 0) {' '.join(rows)}")
        return execute(cursor, project, job, config, *args, **kwargs)

    query.execute = with_grants
