"""Says whether this machine can run dbt v2. If not, it exits with status 3."""

import sys

from integration_tests.environment import Unavailable
from integration_tests.isolation import UNAVAILABLE_STATUS
from integration_tests.v2.engine import check_machine
from scripts.errors import report

if __name__ == "__main__":
    try:
        check_machine()
    except Unavailable as error:
        report(error)
        sys.exit(UNAVAILABLE_STATUS)
