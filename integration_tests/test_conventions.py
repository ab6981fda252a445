"""The house rules of docs/conventions.md, held on dbt's manifest."""

import re
from pathlib import Path

import pytest

from integration_tests.project import NAME, ROOT

PREFIXES = {
    "staging": r"stg_{domain}__[a-z_]+",
    "intermediate": r"int_[a-z_]+",
    "marts": r"(?!dim_|fct_)[a-z_]+(s|_history)",
}
MATERIALIZATIONS = {"staging": {"view"}, "intermediate": {"ephemeral"}, "marts": {"incremental", "table", "view"}}
MAY_READ = {
    "staging": {"source", "seed"},
    "intermediate": {"seed", "staging", "intermediate"},
    "marts": {"seed", "snapshot", "staging", "intermediate", "marts"},
}
SUFFIXES = {"timestamp": r".*_at|valid_from|valid_to", "date": r".*_(date|month)|date_day", "boolean": r"(is|has)_.*"}


def layer(node):
    return node.fqn[1] if node.resource_type == "model" else str(node.resource_type)


@pytest.fixture(scope="module")
def manifest(built):
    return built.dbt("parse", air_travel_enabled=True, jaffle_shop_enabled=True).returned


@pytest.fixture(scope="module")
def models(manifest):
    return [node for node in manifest.nodes.values() if node.resource_type == "model"]


@pytest.fixture(scope="module")
def marts(models):
    return [model for model in models if layer(model) == "marts"]


def checked_columns(manifest, node, test_name):
    return {
        test.column_name
        for test in manifest.nodes.values()
        if getattr(test, "attached_node", None) == node.unique_id and test.test_metadata.name == test_name
    }


def test_names_and_materializations_follow_the_layer(models):
    for model in models:
        assert re.fullmatch(PREFIXES[layer(model)].format(domain=model.fqn[2]), model.name), model.name
        assert model.config.materialized in MATERIALIZATIONS[layer(model)], model.name


def test_data_flows_one_way(manifest, models):
    for model in models:
        parents = {layer(manifest.expect(parent)) for parent in model.depends_on.nodes}
        assert parents or model.time_spine, f"{model.name} reads nothing through ref() or source()"
        assert "depends_on" not in model.raw_code, f"{model.name} depends on a model that it does not read"
        assert parents <= MAY_READ[layer(model)], model.name


def test_a_published_view_reads_only_published_tables(manifest, marts):
    for view in (mart for mart in marts if mart.config.materialized == "view"):
        assert {layer(manifest.expect(parent)) for parent in view.depends_on.nodes} <= {"marts"}, view.name


def test_models_are_short_and_know_no_warehouse_or_package(models):
    for model in models:
        assert len(model.raw_code.splitlines()) <= 120, model.name
        assert "target." not in model.raw_code, model.name
        assert {macro.split(".")[1] for macro in model.depends_on.macros} <= {"dbt", NAME}, model.name


def test_each_model_has_a_yaml_file_of_its_own_beside_it(models):
    for model in models:
        assert model.patch_path == f"{NAME}://{Path(model.original_file_path).with_name(model.name)}.yml"


def test_each_macro_has_a_file_of_its_own(manifest):
    for macro in manifest.macros.values():
        if macro.package_name == NAME:
            assert re.sub(r"^(\w+__|test_)", "", macro.name) == Path(macro.original_file_path).stem


def test_no_macro_of_dbts_is_replaced(manifest):
    ours, dbts = ({m.name for m in manifest.macros.values() if m.package_name == name} for name in (NAME, "dbt"))
    assert ours & dbts == {"generate_schema_name"}


def test_descriptions_say_more_than_the_name(manifest):
    nodes = [node for node in manifest.nodes.values() if node.resource_type in ("model", "seed", "snapshot")]
    for node in [*nodes, *manifest.sources.values()]:
        assert node.columns, node.name
        for thing in [node, *node.columns.values()]:
            assert len(thing.description.split()) > len(thing.name.split("_")) + 1, (node.name, thing.name)


def test_macros_metrics_and_the_rest_are_described(manifest):
    others = [
        node for node in manifest.nodes.values() if node.resource_type == "analysis" or node.name.startswith("assert_")
    ]
    for thing in [*manifest.macros.values(), *manifest.metrics.values(), *manifest.exposures.values(), *others]:
        if thing.package_name == NAME:
            assert len(thing.description.split()) >= 3, thing.name


def test_marts_are_contracted_grouped_and_open_or_closed_on_purpose(marts):
    for mart in marts:
        assert mart.contract.enforced, mart.name
        assert mart.group == mart.fqn[2], mart.name
        assert "access" in mart.unrendered_config, mart.name


def test_column_names_tell_their_type(marts):
    for mart in marts:
        for column in mart.columns.values():
            assert re.fullmatch(SUFFIXES.get(column.data_type, r"[a-z_0-9]+"), column.name), (mart.name, column.name)


def test_keys_are_tested(manifest, models):
    by_name = {model.name: model for model in models}
    for model in models:
        is_old_version = model.version is not None and not model.is_latest_version
        if layer(model) == "intermediate" or is_old_version:
            continue
        tested = by_name.get(model.config.meta.get("key_is_tested_in"), model)
        required = {c.name for c in tested.columns.values() if any(k.type == "not_null" for k in c.constraints)}
        assert (
            checked_columns(manifest, tested, "primary_key")
            or checked_columns(manifest, tested, "unique") & required
            or checked_columns(manifest, tested, "unique_grain")
        ), model.name


def test_partial_source_lowers_every_reference_test(built):
    nodes = built.dbt("parse", partial_source=True).returned.nodes.values()
    assert {node.config.severity for node in nodes if node.name.startswith("refers_to_")} == {"warn"}


def test_a_lowered_severity_has_a_reason():
    for path in (ROOT / "models").rglob("*.yml"):
        assert not re.search(r"severity: warn\}?$", path.read_text(), re.MULTILINE), path.name
