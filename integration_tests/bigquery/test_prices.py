"""The benchmark's prices, against statements worked out on paper from BigQuery's billing rules."""

import pytest

from benchmarks.billing import MIB, prices
from benchmarks.chain import longest_chain
from integration_tests.emulator import Statement, start
from scripts.errors import UserError

T, MONTHS, VIEW, BIG = (f"`paper.d.{name}`" for name in ("t", "months", "v", "big"))
# A row of t has 8 bytes of id, 8 of day, 16 of amount, 1 of flag, and 2 + 3 of name unless that is null.
ROWS = """select id, day, numeric '1.5' as amount, true as flag, if(id = 4, null, 'né') as name
    from unnest([struct(1 as id, date '2026-01-01' as day),
        (2, date '2026-01-02'), (3, date '2026-01-02'), (4, date '2026-02-01')])"""
SET_UP = [
    "create schema d",
    f"create table {T} partition by day as {ROWS}",
    f"create table {MONTHS} partition by date_trunc(day, month) as {ROWS}",
    f"create view {VIEW} as with s as (select * from {T}) select id as key, day as on_day, name from s",
    f"create table {BIG} as select id from unnest(generate_array(1, 1500000)) as id",
]
# Each statement, the bytes that it scans, and the MiB that it is billed.
ON_PAPER = [
    (f"select id from {T}", 4 * 8, 10),
    (f"select amount, flag, name from {T}", 4 * 16 + 4 * 1 + 3 * 5, 10),
    (f"select count(*) from {T}", 0, 0),
    (f"select * from (select * from {T}) limit 0", 0, 0),
    (f"select id from {T} limit 1", 4 * 8, 10),
    (f"create view `paper.d.w` as select * from {T}", 0, 0),
    (f"select id from {T} where day = '2026-01-02' and id > 2", 2 * 16, 10),
    (f"select id from {T} where day = '2026-01-02' or id > 2", 4 * 16, 10),
    (f"select id from {T} where day > (select min(day) from {MONTHS})", 4 * 16 + 4 * 8, 20),
    (f"select id from {MONTHS} where day = '2026-01-02'", 3 * 16, 10),
    (f"with s as (select * from {VIEW}) select key from s where on_day >= '2026-02-01'", 16, 10),
    (f"select a.id from {T} as a inner join {T} as b on a.id = b.id", 4 * 8, 10),
    ("create function d.shout(word string) returns string as (upper(word))", 0, 0),
    (f"select d.shout(name) from {T}", 3 * 5, 10),
    # 12,000,000 bytes are 11.4 MiB.
    (f"select sum(id) from {BIG}", 12_000_000, 12),
    (
        f"merge into {T} as t using (select 9 as id) as s on t.id = s.id when matched then update set flag = false",
        4 * 33 + 3 * 5,
        10,
    ),
    (
        f"""declare days array<date>;
        create table `paper.d.new` as select * from {T} where day = '2026-01-01';
        set (days) = (select as struct array_agg(distinct day) from `paper.d.new`);
        merge into {T} as t using `paper.d.new` as s on false
        when not matched by source and t.day in unnest(days) then delete
        when not matched then insert (id, day) values (id, day)""",
        38 + 8 + (38 + 16),
        10 + 10 + 20,
    ),
    # The merge left that row with an id and a day only.
    (f"delete from {T} where day in ('2026-01-01', '2026-02-01')", 16 + 33, 10),
    (f"select id from {T}", 2 * 8, 10),
]


@pytest.mark.usefixtures("emulator")
def test_prices_equal_those_worked_out_on_paper():
    with start(with_sizes=True) as running, running.client("paper") as client:
        for sql in SET_UP + [sql for sql, *_ in ON_PAPER]:
            client.query(sql).result()
        jobs = running.statements()
        found = list(prices(jobs, running.analyze(jobs)))[len(SET_UP) :]
        assert [(price.job.sql, price.scanned, price.billed / MIB) for price in found] == ON_PAPER

        wrong = [Statement("select no_such_column", {})]
        with pytest.raises(UserError, match="cannot be priced"):
            list(prices(wrong, running.analyze(wrong)))


def test_the_longest_chain_waits_for_parents_and_for_hooks():
    children = {"a": ["free", "c"], "free": ["b"], "b": [], "c": [], "alone": []}
    assert longest_chain({None: 2, "a": 3, "b": 4, "c": 1, "alone": 6}, children) == 2 + 3 + 4
