# `make lint` runs these on every file. `.venv/bin/pre-commit install` runs them before each commit.
# All come from the project's own environment, so their versions are pinned once, in requirements/dev.txt.
repos:
  - repo: local
    hooks:
      - {id: final-newline, name: final newline, language: system, types: [text], entry: .venv/bin/end-of-file-fixer}
      - id: trailing-space
        name: no trailing space
        language: system
        types: [text]
        entry: .venv/bin/trailing-whitespace-fixer
      - {id: line-ends, name: LF line ends, language: system, types: [text], entry: .venv/bin/mixed-line-ending --fix=lf}
      - {id: no-bom, name: no byte order mark, language: system, types: [text], entry: .venv/bin/fix-byte-order-marker}
      - {id: no-keys, name: no private keys, language: system, types: [text], entry: .venv/bin/detect-private-key}
      - {id: ruff, name: ruff check, language: system, types: [python], entry: .venv/bin/ruff check}
      - {id: ruff-format, name: ruff format, language: system, types: [python], entry: .venv/bin/ruff format --diff}
      - id: actionlint
        name: actionlint
        language: system
        files: ^\.github/workflows/
        # Shows the notice when actionlint is absent.
        verbose: true
        entry: .ci/actionlint
      - id: mypy
        name: mypy --strict
        language: system
        types: [python]
        pass_filenames: false
        entry: .venv/bin/mypy
      - id: sqlfluff
        name: sqlfluff, dbt's SQL
        language: system
        types: [sql]
        # Macros and generic tests are not SQL until dbt expands them. They are parsed in the models that call them.
        exclude: (^|/)(integration_tests|macros|scripts|tests/generic)/
        require_serial: true
        entry: .venv/bin/sqlfluff lint
      - id: sqlfluff-scripts
        name: sqlfluff, the scripts' SQL
        language: system
        files: (^|/)(integration_tests|scripts)/.*\.sql$
        entry: .venv/bin/sqlfluff lint --templater raw
