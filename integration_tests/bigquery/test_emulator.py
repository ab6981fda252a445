"""The emulator's installer, its lifetime and the analyzer's list of columns read."""

import platform
import socket

import pytest

from integration_tests.emulator import Statement, Unavailable, start


def test_an_unsupported_platform_is_named(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    with pytest.raises(Unavailable, match="does not run on Windows"), start():
        pass


@pytest.mark.usefixtures("emulator")
def test_it_stops_after_an_error():
    with pytest.raises(ZeroDivisionError), start() as running:
        _ = 1 / 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", int(running.endpoint.rpartition(":")[2])))


def test_columns_read_are_followed_through_views_and_ctes(bq):
    bq.client.create_dataset("d")
    bq.sql("create table d.t (a int64, b string, c date, unused float64)")
    bq.sql("create view d.v as select a as x, b, c, unused from `test-project.d.t` where c is not null")
    query = "with w as (select * from `test-project.d.v`) select x from w where b = ';'; select 1.5 as y"
    first, second = bq.emulator.analyze([Statement(query, {})])
    assert first.reads == {("test-project.d.t", column) for column in "abc"}
    assert (first.columns, second.columns, second.reads) == ({"x": "int64"}, {"y": "float64"}, set())
