"""A scratch copy of the project whose targets are on the BigQuery emulator."""

import tempfile
from pathlib import Path

import yaml
from google.cloud import bigquery

from integration_tests.project import NAME, Project

PUBLIC_SOURCE = "bigquery-public-data.thelook_ecommerce"
SENT_BY_TEST = {"sent_by": "test"}


def upload_source(emulator, local, dataset, tables=None):
    """Copy theLook's source tables, or others, from a DuckDB project to `project.dataset` on the emulator."""
    with tempfile.TemporaryDirectory() as folder:
        for table in tables or local.source_tables():
            # In Parquet, a time without a zone would be a BigQuery datetime.
            columns = ", ".join(
                f"{column.name}{'::timestamptz' * (column.data_type == 'timestamp')} as {column.name}"
                for column in table.columns
            )
            parquet = Path(folder) / f"{table.name}.parquet"
            local.sql(f"copy (select {columns} from {table}) to '{parquet}'")
            emulator.load(parquet, f"{dataset}.{table.name}")


class BigQueryProject(Project):
    """Its datasets have the example profile's names (dbt_dev, pr_N, thelook), in a BigQuery project of its own."""

    dataset = "dbt_dev"

    def connect(self, emulator, project_id):
        """Point the example profile's BigQuery targets at a project on the emulator, and drop its other targets."""
        self.emulator, self.project_id, self.client = emulator, project_id, emulator.client(project_id)
        self._start = len(emulator.statements())
        outputs = yaml.safe_load((self.root / "profiles.yml").read_text())[NAME]["outputs"]
        outputs = {
            name: output | emulator.connection | {"project": project_id}
            for name, output in outputs.items()
            if output["type"] == "bigquery"
        }
        self.write("profiles.yml", yaml.safe_dump({NAME: {"target": "dev", "outputs": outputs}}))
        return self

    def datasets(self):
        return {dataset.dataset_id for dataset in self.client.list_datasets()}

    def drop_datasets(self):
        for dataset in self.datasets():
            self.client.delete_dataset(dataset, delete_contents=True)

    def own_source(self, local=None):
        """Put a source that the test may change in the dataset `raw`, and return the dbt variables that point at it.

        It is a copy of the fixed sample, or of the source in a DuckDB project.
        """
        if local:
            upload_source(self.emulator, local, f"{self.project_id}.raw")
            for source in local.added_sources():
                upload_source(self.emulator, local, f"{self.project_id}.{source.schema}", source.tables)
        else:
            self.client.create_dataset("raw")
            for table in self.client.list_tables(PUBLIC_SOURCE):
                self.client.copy_table(table, f"{self.project_id}.raw.{table.table_id}").result()
        return {"ecommerce_project": self.project_id, "ecommerce_dataset": "raw"}

    def mark(self):
        """This point in time, for `statements`."""
        return len(self.emulator.statements())

    def statements(self, since=None):
        """The query jobs sent since a `mark`, or since this project was made."""
        return self.emulator.statements(self._start if since is None else since)

    def sql(self, statements):
        job = self.client.query(statements, bigquery.QueryJobConfig(labels=SENT_BY_TEST))
        return [tuple(row) for row in job.result()]

    def rows(self, relation):
        return sorted(self.sql(f"select * from {relation}"), key=lambda row: [(v is None, v) for v in row])

    def columns(self, relation):
        return [field.name for field in self.client.get_table(relation.replace("`", "")).schema]
