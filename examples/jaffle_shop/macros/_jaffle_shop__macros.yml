macros:
  - name: test_current_versions_match
    description: >-
      Fails on each `key` whose current version in a history mart is missing, has no row in `to`, or differs from that
      row in `columns`. A timestamp snapshot misses a change whose time stood still or went backwards.
