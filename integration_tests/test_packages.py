"""The three ways in which `make setup` gets the dbt packages."""

import pytest

from integration_tests.hub import serve_hub, write_packages
from integration_tests.project import NAME, ROOT
from scripts import packages


@pytest.fixture
def bare(project, monkeypatch):
    """A built project with no packages, as the working directory."""
    (project.root / "dbt_packages").unlink()
    monkeypatch.chdir(project.root)
    return project


def installed(project):
    return sorted(path.parent.name for path in project.root.glob("dbt_packages/*/dbt_project.yml"))


def test_a_named_folder_replaces_placeholders(bare, tmp_path, monkeypatch):
    packages.main()
    assert not packages.has_real_packages()

    monkeypatch.setenv("DBT_PACKAGES_FROM", str(write_packages(tmp_path / "my packages")))
    packages.main()
    assert packages.has_real_packages()

    # With nothing to do, set-up does not even look at the folder.
    monkeypatch.setenv("DBT_PACKAGES_FROM", str(tmp_path / "gone"))
    packages.main()
    assert installed(bare) == ["codegen", "dbt_date", "dbt_expectations", "dbt_utils"]


def test_a_folder_that_lacks_a_package_is_refused(bare, tmp_path, monkeypatch):
    folder = write_packages(tmp_path / "packages")
    (folder / "dbt_date/dbt_project.yml").unlink()
    monkeypatch.setenv("DBT_PACKAGES_FROM", str(folder))
    with pytest.raises(SystemExit, match=r"lacks .* dbt_date"):
        packages.main()
    assert installed(bare) == []


def test_the_hub_replaces_placeholders_once_it_answers(bare, tmp_path, monkeypatch):
    with serve_hub(tmp_path / "hub", write_packages(tmp_path / "packages")) as url:
        monkeypatch.setenv("DBT_PACKAGE_HUB_URL", f"{url}down/")
        packages.main()
        assert not packages.has_real_packages()

        monkeypatch.setenv("DBT_PACKAGE_HUB_URL", url)
        packages.main()
    assert packages.has_real_packages()
    assert installed(bare) == ["codegen", "dbt_date", "dbt_expectations", "dbt_utils"]
    assert (bare.root / "package-lock.yml").read_text() == (ROOT / "package-lock.yml").read_text()


def test_without_packages_their_tests_are_off_and_the_build_says_so(bare):
    packages.main()
    manifest = bare.dbt("parse").returned
    off = [node for [node, *_] in manifest.disabled.values() if _is_from_package(node)]
    assert off
    assert not any(map(_is_from_package, manifest.nodes.values()))
    assert f"{len(off)} checks are off" in bare.dbt("build", "--selector", "core").output


@pytest.mark.parametrize("target", ["ci", "prod"])
def test_without_packages_ci_and_prod_refuse_to_build(bare, target):
    packages.main()
    bare.write("profiles.yml", f"{NAME}: {{outputs: {{{target}: {{type: duckdb, path: warehouse.duckdb}}}}}}")
    run = bare.fails("build", "--target", target)
    assert f"The {target} target does not build without every check" in run.output
    assert not run.built


def _is_from_package(node):
    return getattr(getattr(node, "test_metadata", None), "namespace", None) in packages.PACKAGES
