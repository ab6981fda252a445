# Builds what a pull request changed, on BigQuery, in the dataset pr_<number>. See docs/deployment.md.
name: Pull request

on: pull_request

permissions: {}

# Shared with pull-request-closed.yml. Runs queue: a cancelled run's queries could still write to the dataset.
concurrency:
  group: dataset-pr-${{ github.event.pull_request.number }}

env:
  BIGQUERY_DATASET: ${{ vars.BIGQUERY_DATASET || 'thelook' }}
  BIGQUERY_LOCATION: ${{ vars.BIGQUERY_LOCATION || 'US' }}
  BIGQUERY_PROJECT: ${{ vars.BIGQUERY_PROJECT }}
  PR_NUMBER: ${{ github.event.pull_request.number }}
  SHOW_FIGURES: ${{ github.event.repository.private }}
  VARS: ${{ vars.DBT_VARS || '{}' }}

jobs:
  build:
    name: Build what changed
    if: vars.WORKLOAD_IDENTITY_PROVIDER != '' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      actions: read
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Download production's manifest
        run: make ci-state
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: google-github-actions/auth@v3
        id: auth
        with:
          service_account: ${{ vars.CI_SERVICE_ACCOUNT }}
          workload_identity_provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
      - run: make ci-build
      - name: Sum up the run
        if: always()
        run: make run-summary >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: run-results
          path: target/**/run_results.json
      - name: Show what the change does to the marts
        if: ${{ !cancelled() && steps.auth.outcome == 'success' }}
        run: |
          make diff
          cat target/diff.md >> "$GITHUB_STEP_SUMMARY"
        env:
          # A pull request is checked out as a merge into its base, so this is the base.
          BASE: HEAD^1
          DBT_TARGET: ci
