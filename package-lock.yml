packages:
  - name: codegen
    package: dbt-labs/codegen
    version: 0.14.1
  - name: dbt_utils
    package: dbt-labs/dbt_utils
    version: 1.4.1
  - name: dbt_expectations
    package: metaplane/dbt_expectations
    version: 0.10.9
  - name: dbt_date
    package: godatadriven/dbt_date
    version: 0.21.0
sha1_hash: 4c8e297f6d4433cd7ff2c73efa2334f549cf4f01
