"""The marts of an untidy shop equal a calculation in plain Python. `make test-faults` tries more seeds."""

import pytest

from integration_tests.untidy.checks import assert_builds_to_its_figures


@pytest.mark.parametrize("seed", range(2))
def test_an_untidy_shop_builds_to_its_figures(empty, seed):
    assert_builds_to_its_figures(empty, seed)
