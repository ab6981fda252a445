"""Finish what `dbt docs generate` wrote: hide packages' macros, drop local paths, and add formulas and freshness."""

import argparse
import json
import os
import re
from pathlib import Path
from typing import Any

# Where dbt's page takes the two files, if it is not to fetch them.
SLOT = re.compile(r'"(MANIFEST|CATALOG)\.JSON INLINE DATA"')
BOARD_LINK = re.compile(r"\[([^]]*)\]\(dashboards/[^)]*\)")


def tidy(manifest: dict[str, Any]) -> None:
    """A `docs` setting in dbt_project.yml reaches a package's models but not its macros, and ours hold only macros."""
    for macro in manifest["macros"].values():
        if macro["package_name"] != manifest["metadata"]["project_name"]:
            macro["docs"]["show"] = False
    disabled = [node for nodes in manifest["disabled"].values() for node in nodes]
    for node in [*manifest["nodes"].values(), *disabled]:
        for key in node.keys() & {"build_path", "compiled_path", "root_path"}:
            node[key] = None


def formula(metric: dict[str, Any]) -> str:
    """How MetricFlow works a metric out, in Markdown, with a link to each metric that it is made from."""

    def link(part: dict[str, Any]) -> str:
        return f"[{part['name']}](#!/metric/metric.{metric['package_name']}.{part['name']})"

    parameters = metric["type_params"]
    expression = re.sub(r"/\*.*?\*/", "", " ".join((parameters.get("expr") or metric["name"]).split())).strip()
    if metric["type"] == "ratio":
        text = f"{link(parameters['numerator'])} ÷ {link(parameters['denominator'])}"
    elif metric["type"] == "derived":
        text = f"`{expression}`, from {', '.join(map(link, parameters['metrics']))}"
    elif part := (parameters.get("cumulative_type_params") or {}).get("metric"):
        text = f"{link(part)}, accumulated over time"
    elif aggregation := parameters.get("metric_aggregation_params"):
        text = f"`{aggregation['agg']}({expression})` over `{aggregation['semantic_model']}`"
        if balance := aggregation.get("non_additive_dimension"):
            text += f", at the {balance['window_choice']} of `{balance['name']}`"
    else:
        return ""
    filters = [
        f"`{where['where_sql_template'].strip()}`" for where in (metric["filter"] or {}).get("where_filters", [])
    ]
    return f"\n\n**Formula:** {text}{', where ' * bool(filters)}{' and '.join(filters)}"


def freshness_rule(source: dict[str, Any]) -> str:
    rule = source["freshness"] or {}
    limits = [
        f"{verb} when the latest `{source['loaded_at_field']}` is over {limit['count']} {limit['period']}s old"
        for verb, limit in [("warns", rule.get("warn_after")), ("fails", rule.get("error_after"))]
        if limit and limit["count"]
    ]
    scope = f" It counts only rows where `{rule['filter']}`." if rule.get("filter") else ""
    return f"\n\n**Freshness:** `dbt source freshness` {', and '.join(limits)}.{scope}" if limits else ""


def explain(manifest: dict[str, Any]) -> None:
    """dbt's pages show neither rule, and its search reads descriptions, so each is added to one."""
    for things, rule in [(manifest["metrics"], formula), (manifest["sources"], freshness_rule)]:
        for thing in things.values():
            thing["description"] = thing["description"].removesuffix(rule(thing)) + rule(thing)


def unlink_dashboards(manifest: dict[str, Any]) -> None:
    """The dashboards hold rows, so the one file goes without them."""
    for exposure in manifest["exposures"].values():
        if (exposure["url"] or "").startswith("dashboards/"):
            exposure["url"] = None
    for block in manifest["docs"].values():
        block["block_contents"] = BOARD_LINK.sub(r"\1", block["block_contents"])


def inline(page: str, **files: object) -> str:
    """dbt's page with its data inside. Unlike `--static`, this escapes `<`, so no description can end the script."""
    return SLOT.sub(lambda slot: json.dumps(files[slot[1].lower()]).replace("<", r"\u003c"), page)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.docs_site", description=__doc__)
    parser.add_argument("--static", action="store_true", help="also write the site as one file")
    arguments = parser.parse_args(argv)

    target = Path(os.environ.get("DBT_TARGET_PATH") or "target")
    manifest = json.loads((target / "manifest.json").read_bytes())
    catalog = json.loads((target / "catalog.json").read_bytes())
    tidy(manifest)
    explain(manifest)
    (target / "manifest.json").write_text(json.dumps(manifest), "utf-8")
    if not catalog["nodes"]:
        print("dbt found no built model, so the site shows no column types. Run `make build` first.")
    if arguments.static:
        unlink_dashboards(manifest)
        page = inline((target / "index.html").read_text("utf-8"), manifest=manifest, catalog=catalog)
        (target / "static_index.html").write_text(page, "utf-8")
        print(f"The site is in {target / 'static_index.html'}.")


if __name__ == "__main__":
    main()
