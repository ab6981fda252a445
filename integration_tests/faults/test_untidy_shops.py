"""The property of test_untidy_shop.py, on the rest of 25 seeds."""

import pytest

from integration_tests.untidy.checks import assert_builds_to_its_figures


@pytest.mark.parametrize("seed", range(2, 25))
def test_an_untidy_shop_builds_to_its_figures(empty, seed):
    assert_builds_to_its_figures(empty, seed)
