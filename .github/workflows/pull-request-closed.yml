# Drops the dataset pr_<number>.
name: Pull request closed

# This does not fire if the pull request has a merge conflict. The tables then expire after 14 days.
on:
  pull_request:
    types: [closed]

permissions: {}

# Shared with pull-request.yml, so that the drop waits for a running build.
concurrency:
  group: dataset-pr-${{ github.event.pull_request.number }}

env:
  BIGQUERY_DATASET: ${{ vars.BIGQUERY_DATASET || 'thelook' }}
  BIGQUERY_LOCATION: ${{ vars.BIGQUERY_LOCATION || 'US' }}
  BIGQUERY_PROJECT: ${{ vars.BIGQUERY_PROJECT }}
  PR_NUMBER: ${{ github.event.pull_request.number }}
  VARS: ${{ vars.DBT_VARS || '{}' }}

jobs:
  drop:
    name: Drop the dataset
    if: vars.WORKLOAD_IDENTITY_PROVIDER != '' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          ref: ${{ github.event.repository.default_branch }}
      - uses: ./.github/actions/setup
      - uses: google-github-actions/auth@v3
        with:
          service_account: ${{ vars.CI_SERVICE_ACCOUNT }}
          workload_identity_provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
      - run: make ci-drop
