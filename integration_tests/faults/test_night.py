"""Production's night leaves out the tests that are tagged `not_nightly`. Another check must catch what each would."""

import pytest

from integration_tests.faults.test_bad_rows import BAD_ROWS, BROKEN_REFERENCES

NIGHTLY = ("--exclude-resource-type", "unit_test", "--exclude", "tag:not_nightly")
SOURCE_FAULTS = {
    "assert_most_items_have_a_purchase_event": (
        [BROKEN_REFERENCES["no purchase events"]],
        "order_item_attributions_mostly_have_a_session",
    ),
    "stg_ecommerce__events_have_a_session": (
        [BAD_ROWS["an event with no session"], BAD_ROWS["an event with a blank session"]],
        "events",
    ),
}


@pytest.fixture(scope="module")
def left_out(manifest):
    """The mart of each test that the night leaves out, or None for a test of the source."""
    tests = [node for node in manifest.nodes.values() if "not_nightly" in node.tags]
    models = {test.name: manifest.nodes.get(getattr(test, "attached_node", None)) for test in tests}
    return {name: model if model and "marts" in model.fqn else None for name, model in models.items()}


def test_a_repeated_row_in_a_table_still_fails_at_night(built, tmp_path, left_out):
    tables = [mart for mart in left_out.values() if mart and mart.config.materialized != "view"]
    assert tables
    for mart in tables:
        project, table = built.copy(tmp_path / mart.alias), f"analytics.{mart.alias}"
        project.sql(f"create table twice as from {table} union all from {table}; drop table {table}")
        project.sql(f"create table {table} as from twice")
        run = project.fails("test", "--select", ".".join(mart.fqn), "--indirect-selection", "eager", *NIGHTLY)
        assert run.names("fail"), mart.alias


def test_each_fault_in_the_source_still_fails_at_night(built, tmp_path, left_out):
    assert {name for name, mart in left_out.items() if not mart} <= SOURCE_FAULTS.keys()
    faults = [(fault, check) for planted, check in SOURCE_FAULTS.values() for fault, _ in planted]
    for number, (fault, check) in enumerate(faults):
        project = built.copy(tmp_path / str(number))
        project.sql(f"use thelook_ecommerce; {fault}")
        assert project.fails("build", *NIGHTLY).failed == {check}
