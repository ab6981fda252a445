# Needs no secret and no account, so it runs for forks too.
name: Checks

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

env:
  # These jobs read only the sample.
  SHOW_FIGURES: true

jobs:
  diff:
    name: make diff
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Show what the change does to the sample's marts
        run: |
          make diff
          cat target/diff.md >> "$GITHUB_STEP_SUMMARY"
        env:
          # A pull request is checked out as a merge into its base, so this is the base.
          BASE: HEAD^1

  make:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        # Each make target gets a machine and a check of its own.
        target: [build, lint, test, test-bigquery, test-cost, test-deployment, test-faults, test-site]
    steps:
      - uses: actions/checkout@v7
        with:
          # One test builds a warehouse with the first release.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Install actionlint
        if: matrix.target == 'lint' || matrix.target == 'test'
        run: GOBIN="$PWD/.venv/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - name: make ${{ matrix.target }}
        run: make "$TARGET"
        env:
          TARGET: ${{ matrix.target }}

  v2:
    name: make test-v2
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Allow the namespace that cuts dbt v2 off from the network
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install micromamba, with the runner's conda
        run: |
          "$CONDA/bin/conda" create --quiet --yes --prefix "$RUNNER_TEMP/tools" \
            --override-channels --channel conda-forge micromamba
          echo "$RUNNER_TEMP/tools/bin" >> "$GITHUB_PATH"
      - run: make test-v2

  examples:
    name: make test-examples and test-databend
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Allow the namespace that cuts Databend off from the network
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - if: hashFiles('examples/examples.mk') != ''
        run: |
          make test-examples
          make test-databend
