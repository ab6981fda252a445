# Settings for dbt-charts, which draws charts/. See docs/dashboards.md.
sources:
  # The warehouse that dbt uses, from profiles.yml.
  marts:
    type: dbt_profile
    # dbt-charts does not expand the profile's own `target`, so this repeats it.
    target: "{{ env_var('DBT_TARGET', 'local') }}"
    target_path: target/charts

# A dashboard shows the latest build, and no rows are kept outside the project.
cache: false

# A board says itself when a section has no data.
warnings:
  ignore: [WARN-QUERY-RETURNED-ZERO-ROWS]
