# `make setup` copies this file to profiles.yml, which git ignores. Settings come from the environment: see
# docs/variables.md. No secret belongs here.
thelook:
  target: "{{ env_var('DBT_TARGET', 'local') }}"
  outputs:
    local:
      type: duckdb
      path: "{{ env_var('DUCKDB_PATH', 'warehouse.duckdb') }}"
      # DuckDB calls the database in main.duckdb `main_db`, and likewise for temp and system. dbt-duckdb does not know,
      # and takes another name only if it is an attachment's. Attaching a name that is in use does nothing.
      # In a profile, dbt v2 has a `split` filter in place of the method.
      database: >-
        {%- set file = env_var('DUCKDB_PATH', 'warehouse') | replace(':memory:', 'memory') | replace('\\', '/') -%}
        {%- set name = file.split('#')[0].split('?')[0].split('/')[-1].split(';')[0].lstrip('.').split('.')[0]
          if file.split is defined else file | split('/') | last | split('.') | first -%}
        {{ name | lower ~ '_db' if name | lower in ('main', 'system', 'temp') else name }}
      # The attachment is the warehouse itself, because dbt-charts cannot attach an in-memory database.
      attach:
        - path: "{{ env_var('DUCKDB_PATH', 'warehouse.duckdb') }}"
          alias: >-
            {%- set file = env_var('DUCKDB_PATH', '') | replace('\\', '/') | lower -%}
            {%- set name = file.split('/')[-1].lstrip('.').split('.')[0] if file.split is defined else '' -%}
            {{ name ~ '_db' if name in ('main', 'system', 'temp') else '' }}
      schema: analytics
      # DuckDB uses every core for each query, so more dbt threads only compete.
      threads: 1
      settings:
        TimeZone: UTC
        # Past this, DuckDB spills to disk. Left to itself it takes most of the machine's memory.
        memory_limit: "{{ env_var('DUCKDB_MEMORY_LIMIT', '3GiB') }}"
        # No model relies on the order of rows, and large ones are written a third faster without it.
        preserve_insertion_order: false
      # Wait for another process to release the file.
      retries:
        connect_attempts: 8

    # sqlfluff compiles the models here, so that it never holds the warehouse file.
    lint:
      type: duckdb
      path: ":memory:"

    # The jaffle shop only: see examples/databend/README.md.
    databend:
      type: databend
      host: "{{ env_var('DATABEND_HOST') }}"
      port: "{{ env_var('DATABEND_PORT', '443') | as_number }}"
      secure: "{{ (env_var('DATABEND_SECURE', 'true') != 'false') | as_bool }}"
      user: "{{ env_var('DATABEND_USER') }}"
      # The prefix makes dbt keep the value out of its logs.
      password: "{{ env_var('DBT_ENV_SECRET_DATABEND_PASSWORD', '') }}"
      schema: "{{ env_var('DATABEND_DATABASE', 'analytics') }}"
      threads: 1

    dev: &bigquery
      type: bigquery
      # Application default credentials: gcloud's sign-in, workload identity or GOOGLE_APPLICATION_CREDENTIALS.
      method: oauth
      project: "{{ env_var('BIGQUERY_PROJECT') }}"
      location: "{{ env_var('BIGQUERY_LOCATION', 'US') }}"
      dataset: "{{ env_var('BIGQUERY_DEV_DATASET', 'dbt_dev') }}"
      threads: 8
      # 2 GiB for each job: about four times the whole public dataset.
      maximum_bytes_billed: 2147483648
      job_execution_timeout_seconds: 600
      job_retries: 2
      job_retry_deadline_seconds: 1200

    ci:
      <<: *bigquery
      dataset: "pr_{{ env_var('PR_NUMBER') }}"

    prod:
      <<: *bigquery
      dataset: "{{ env_var('BIGQUERY_DATASET', 'thelook') }}"
