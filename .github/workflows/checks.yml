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

jobs:
  make:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        # Each make target gets a machine and a check of its own.
        target: [build, lint, test, test-cost, test-faults, test-site]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Install actionlint
        if: matrix.target == 'lint' || matrix.target == 'test'
        run: GOBIN="$PWD/.venv/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - name: make ${{ matrix.target }}
        run: make "$TARGET"
        env:
          TARGET: ${{ matrix.target }}

  databend:
    name: make test-databend
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Allow the namespace that cuts Databend off from the network
        run: sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - if: hashFiles('examples/examples.mk') != ''
        run: make test-databend
