"""A warehouse on BigQuery. Each target keeps its source tables in datasets of its own: `<dataset>_<source>`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from dbt.adapters.bigquery.clients import create_bigquery_client
from dbt.adapters.bigquery.credentials import BigQueryCredentials
from dbt_common.exceptions import DbtBaseException
from google.api_core.exceptions import GoogleAPIError, NotFound
from google.auth.exceptions import GoogleAuthError
from google.cloud import bigquery

from scripts.errors import UserError
from scripts.sources import Column, Source
from scripts.warehouse.backend import NewTable, Relation


class BigQueryWarehouse:
    def __init__(self, client: bigquery.Client, project: str, dataset: str, sources: Iterable[Source]) -> None:
        self._client, self._project = client, project
        self._source_datasets = {source.schema: f"{dataset}_{source.name}" for source in sources}

    def variables(self, source: Source) -> dict[str, str]:
        return {f"{source.name}_project": self._project, f"{source.name}_dataset": self._source_datasets[source.schema]}

    def relations(self, schema: str) -> dict[str, Relation]:
        dataset = self._source_datasets.get(schema, schema)
        try:
            listed = list(self._client.list_tables(f"{self._project}.{dataset}"))
        except NotFound:
            return {}
        return {
            item.table_id.lower(): Relation(
                dataset,
                item.table_id,
                is_view=item.table_type == "VIEW",
                # One more request for each table, and only a source table's can be the mark of a sample.
                comment=self._client.get_table(item).description if schema in self._source_datasets else None,
            )
            for item in listed
        }

    def has_rows(self, table: Relation) -> bool:
        return bool(self._client.get_table(f"{self._project}.{table}").num_rows)

    def apply(self, drop: Sequence[Relation], create: Sequence[NewTable]) -> None:
        """BigQuery has no transaction for this. So upload everything first, then replace each table in one step."""
        uploads = {new: f"{self._name(new)}__upload_{uuid4().hex[:8]}" for new in create if new.parquet}
        try:
            for dataset in {self._name(new).rpartition(".")[0] for new in create}:
                self._client.create_dataset(dataset, exists_ok=True)
            for new, upload in uploads.items():
                self._upload(new, upload)
            replaced = set(map(self._name, create))
            for relation in drop:
                # A sample's tables all go first, so that an interrupted load leaves none of them beside real ones.
                if relation.comment or f"{self._project}.{relation}" not in replaced:
                    self._client.delete_table(f"{self._project}.{relation}")
            for new in create:
                self._replace(new, uploads.get(new))
        finally:
            for upload in uploads.values():
                self._client.delete_table(upload, not_found_ok=True)

    def _name(self, new: NewTable) -> str:
        return f"{self._project}.{self._source_datasets[new.table.schema]}.{new.table.name}"

    def _upload(self, new: NewTable, name: str) -> None:
        assert new.parquet
        with new.parquet.open("rb") as file:
            config = bigquery.LoadJobConfig(source_format="PARQUET")
            self._client.load_table_from_file(file, name, job_config=config).result()
        # So that a load that is killed leaves no lasting copy.
        table = bigquery.Table(name)
        table.expires = datetime.now(UTC) + timedelta(days=1)
        self._client.update_table(table, ["expires"])

    def _replace(self, new: NewTable, upload: str | None) -> None:
        columns = ", ".join(
            f"cast({f'`{column.name}`' if upload else 'null'} as {_type(column)}) as `{column.name}`"
            for column in new.table.columns
        )
        options = f"options (description = {new.comment!r})" if new.comment else ""
        rows = f"from `{upload}`" if upload else "limit 0"
        self._client.query(f"create or replace table `{self._name(new)}` {options} as select {columns} {rows}").result()


def _type(column: Column) -> str:
    if column.members:
        return f"struct<{', '.join(f'`{part.name}` {_type(part)}' for part in column.members)}>"
    return "string" if column.data_type == "geography" else column.data_type


@contextmanager
def connect(credentials: BigQueryCredentials, sources: Iterable[Source]) -> Iterator[BigQueryWarehouse]:
    """Sign in as dbt would."""
    project, dataset = str(credentials.database), str(credentials.schema)
    if project == "bigquery-public-data":
        raise UserError("The public project is never written to. Set BIGQUERY_PROJECT to a project of your own.")
    try:
        with closing(create_bigquery_client(credentials)) as client:
            yield BigQueryWarehouse(client, project, dataset, sources)
    except (DbtBaseException, GoogleAPIError, GoogleAuthError) as error:
        raise UserError(f"BigQuery: {error}") from error
