"""What dbt does not do: set-up, sample data, file loading, dashboards and reports."""
