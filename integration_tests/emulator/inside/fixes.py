"""Corrections to the emulator, where it departs from BigQuery in a way that dbt or the project meets."""

import re
from typing import Any

from local_bigquery.catalog import metadata
from local_bigquery.catalog import tables as catalog
from local_bigquery.jobs import query
from local_bigquery.models import Dataset
from local_bigquery.sql import script
from local_bigquery.sql.rules import tables


def apply() -> None:
    _report_created_table()
    _inherit_partition_expiration()
    _allow_merge_into_filtered_table()
    _allow_setting_a_list_of_one()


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
