# Builds production, and keeps the manifest with which pull requests are compared. See docs/deployment.md.
name: Production

on:
  schedule:
    # Google replaces the source's tables one by one, from about 03:00 to 04:00 UTC.
    - cron: "17 5 * * *"
  workflow_dispatch:
    inputs:
      full_refresh:
        description: Rebuild the incremental models
        type: boolean

permissions: {}

# One run at a time, and never cancelled halfway.
concurrency:
  group: production

env:
  BIGQUERY_DATASET: ${{ vars.BIGQUERY_DATASET || 'thelook' }}
  BIGQUERY_LOCATION: ${{ vars.BIGQUERY_LOCATION || 'US' }}
  BIGQUERY_PROJECT: ${{ vars.BIGQUERY_PROJECT }}
  SHOW_FIGURES: ${{ github.event.repository.private }}
  VARS: ${{ vars.DBT_VARS || '{}' }}

jobs:
  build:
    name: Build production
    if: vars.WORKLOAD_IDENTITY_PROVIDER != '' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      id-token: write
      issues: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: google-github-actions/auth@v3
        with:
          service_account: ${{ vars.PROD_SERVICE_ACCOUNT }}
          workload_identity_provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
      - run: make prod-build
        # Shorter than the job's, so that the steps below still run.
        timeout-minutes: 50
        env:
          FULL_REFRESH: ${{ inputs.full_refresh }}
      - uses: actions/upload-artifact@v7
        with:
          name: docs
          path: target/static_index.html
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: manifest
          path: target/manifest.json
          if-no-files-found: error
      - name: Sum up the run
        if: always()
        run: make run-summary >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: run-results
          path: target/**/run_results.json
      - name: Open, update or close the issue about production
        if: always()
        run: make prod-report
        env:
          GH_TOKEN: ${{ github.token }}
          OUTCOME: ${{ job.status }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
