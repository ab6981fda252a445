"""Puts SQL through ZetaSQL, Google's analyzer for BigQuery's dialect, which runs nothing.

Standard input is a JSON list of scripts, each with the values of its variables. The output has, for each script, a
verdict on each of its statements. The one argument is the address of the emulator, which is asked for the tables that
no script creates.
"""

import ctypes
import json
import os
import re
import sys
import urllib.error
import urllib.request
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import sqlglot
import wasmtime
import zetasql.types as z
from zetasql.core import wasm_client
from zetasql.core.exceptions import ServerError
from zetasql.core.local_service import ZetaSqlLocalService

from .filters import rewritten_table, scan_filters
from .reads import columns_read

# The API's older names for types.
_SQL_TYPES = {"BOOLEAN": "BOOL", "FLOAT": "FLOAT64", "INTEGER": "INT64"}
_CREATED_NAME = re.compile(r"(?i)^create[\w\s]+`([^`]+)`")
_DECLARE = re.compile(r"declare (\w+) (.+)")
_SET = re.compile(r"^set \(\w+\) = ")
_TABLE_NAME = re.compile(r"`([\w-]+\.\w+\.\w+)`")


class Session:
    """Analyzes statements in order, and remembers what they create."""

    def __init__(self, endpoint: str) -> None:
        self._endpoint = endpoint
        self._tables: dict[str, Any] = {}
        self._views: dict[str, Any] = {}
        self._functions: dict[str, dict[str, Any]] = defaultdict(dict)
        self._variables: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        self._service = ZetaSqlLocalService.get_instance()
        self._catalog_id: int | None = None
        self._unregistered: set[str] = set()
        self._language = z.LanguageOptions.maximum_features()
        self._language.product_mode = z.ProductMode.PRODUCT_EXTERNAL
        self._language.reserved_keywords = ["QUALIFY"]
        self._language.enabled_language_features.remove(z.LanguageFeature.FEATURE_PARAMETERIZED_TYPES)

    def verdicts(self, script: str, values: dict[str, Any]) -> list[dict[str, Any]]:
        self._values = values
        return [self._verdict(sql) for sql in _split(script)]

    def _verdict(self, sql: str) -> dict[str, Any]:
        try:
            statement = select = self._analyze(sql)
            if isinstance(statement, z.ResolvedCreateTableAsSelectStmt):
                # In the whole statement, the select's columns are already coerced to the declared types.
                select = self._analyze(_select_of(sql))
        except ServerError as error:
            return {"sql": sql, "error": str(error)}
        outputs = getattr(select, "output_column_list", [])
        return {
            "sql": sql,
            "creates": _created(statement),
            "columns": {output.name: _type_name(output.column.type) for output in outputs},
            "reads": sorted(columns_read(statement, self._views)),
            "filters": scan_filters(statement, self._views),
            "rewrites": rewritten_table(statement),
        }

    def _analyze(self, sql: str) -> Any:
        sql = self._without_scripting(sql.replace("`.`", "."))
        names = set(_TABLE_NAME.findall(sql))
        # What a statement creates need not exist yet, unless the statement also reads it.
        targets = {name for name in _CREATED_NAME.findall(sql) if sql.count(f"`{name}`") == 1}
        for name in names - targets - self._tables.keys():
            self._fetch(name)
        if (names - targets) & self._unregistered or self._catalog_id is None:
            self._register()
        options = z.AnalyzerOptions(language_options=self._language)
        response = self._service.analyze(sql_statement=sql, options=options, registered_catalog_id=self._catalog_id)
        statement = response.resolved_statement
        if name := _created(statement):
            columns = [
                z.SimpleColumn(name=column.name, type=column.type, is_writable_column=True)
                for column in statement.column_definition_list
            ]
            self._tables[name] = z.SimpleTable(name=name, column=columns)
            self._unregistered.add(name)
            self._views[name] = statement if isinstance(statement, z.ResolvedCreateViewStmt) else None
        if isinstance(statement, z.ResolvedCreateFunctionStmt):
            self._declare_function(statement)
        return statement

    def _declare_function(self, statement: Any) -> None:
        """Later statements call it as `dataset.function`."""
        *_, dataset, name = ".".join(statement.name_path).split(".")
        # Without their options, which do not survive the way back to the analyzer.
        for argument in [*statement.signature.argument, statement.signature.return_type]:
            argument.options = None
        function = z.Function(name_path=[name], group="user", mode=1, signature=[statement.signature])
        self._functions[dataset][name] = function
        self._register()

    def _without_scripting(self, sql: str) -> str:
        """ZetaSQL analyzes no script. So a variable becomes its value, and setting one becomes a query."""
        if declared := _DECLARE.fullmatch(sql):
            self._variables[declared[1]] = f"cast({json.dumps(self._values.get(declared[1]))} as {declared[2]})"
            return f"select {self._variables[declared[1]]}"
        sql = _SET.sub("select ", sql)
        for name, value in self._variables.items():
            sql = re.sub(rf"\b{name}\b", value, sql)
        return sql

    def _register(self) -> None:
        """Hand over the tables. That is slow, so it waits until a statement names one that has changed."""
        if self._catalog_id is not None:
            self._service.unregister_catalog(registered_id=self._catalog_id)
        functions = z.ZetaSQLBuiltinFunctionOptions(language_options=self._language)
        catalog = z.SimpleCatalog(
            name="bigquery",
            table=list(self._tables.values()),
            builtin_function_options=functions,
            catalog=[
                z.SimpleCatalog(name=name, custom_function=[*own.values()]) for name, own in self._functions.items()
            ],
            named_type=[z.SimpleCatalog.NamedType(name="integer", type=z.Type(type_kind=z.TypeKind.TYPE_INT64))],
        )
        self._catalog_id = self._service.register_catalog(simple_catalog=catalog).registered_id
        self._unregistered.clear()

    def _fetch(self, name: str) -> None:
        """Declare a table or view as the emulator has it. If it has none, the analyzer will say so."""
        url = "{}/bigquery/v2/projects/{}/datasets/{}/tables/{}".format(self._endpoint, *name.split("."))
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
                table = json.load(response)
        except urllib.error.HTTPError as error:
            if error.code == 404:
                return
            raise
        if table["type"] == "VIEW":
            self._analyze(f"create view `{name}` as {table['view']['query']}")
        else:
            self._analyze(f"create table `{name}` ({_declarations(table['schema']['fields'])})")


def _declarations(fields: list[dict[str, Any]]) -> str:
    def declare(field: dict[str, Any]) -> str:
        kind = _SQL_TYPES.get(field["type"], field["type"])
        if kind == "RECORD":
            kind = f"struct<{_declarations(field['fields'])}>"
        return f"`{field['name']}` " + (f"array<{kind}>" if field.get("mode") == "REPEATED" else kind)

    return ", ".join(map(declare, fields))


def _created(statement: Any) -> str | None:
    return ".".join(statement.name_path) if hasattr(statement, "column_definition_list") else None


def _type_name(kind: Any) -> str:
    name: str = z.TypeKind(kind.type_kind).name.removeprefix("TYPE_").lower()
    if name == "array":
        return f"array<{_type_name(kind.array_type.element_type)}>"
    if name == "struct":
        return f"struct<{', '.join(f'{f.field_name} {_type_name(f.field_type)}' for f in kind.struct_type.field)}>"
    return "float64" if name == "double" else name


def _split(script: str) -> Iterator[str]:
    """The statements of a script, without the comments between them."""
    start = end = None
    for token in [*sqlglot.tokenize(script, "bigquery"), None]:
        if token and token.token_type != sqlglot.TokenType.SEMICOLON:
            start, end = token.start if start is None else start, token.end + 1
        elif start is not None:
            yield script[start:end]
            start = None


def _select_of(create: str) -> str:
    """What follows the first `as` outside parentheses."""
    depth = 0
    for token in sqlglot.tokenize(create, "bigquery"):
        depth += {sqlglot.TokenType.L_PAREN: 1, sqlglot.TokenType.R_PAREN: -1}.get(token.token_type, 0)
        if token.token_type == sqlglot.TokenType.ALIAS and not depth:
            return create[token.end + 1 :]
    raise ValueError(f"There is no select in: {create}")


class _CachedModule:
    """Compiling ZetaSQL takes half a minute, so the result is kept in the environment."""

    @staticmethod
    def from_file(engine: Any, path: str) -> Any:
        cache = Path(sys.prefix) / "zetasql.cwasm"
        if not cache.exists():
            partial = cache.with_suffix(f".{os.getpid()}")
            partial.write_bytes(wasmtime.Module.from_file(engine, path).serialize())
            partial.replace(cache)
        return wasmtime.Module.deserialize_file(engine, str(cache))


def _address(client: Any, offset: int) -> int:
    return ctypes.addressof(client.memory.data_ptr().contents) + offset


def main(endpoint: str) -> None:
    wasm_client.Module = _CachedModule
    # The library would copy one byte at a time.
    client = wasm_client.WasmClient
    client.write_bytes = lambda self, start, data: ctypes.memmove(_address(self, start), data, len(data))
    client.read_bytes = lambda self, start, size: ctypes.string_at(_address(self, start), size)

    session = Session(endpoint)
    json.dump([session.verdicts(*script) for script in json.load(sys.stdin)], sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1])
