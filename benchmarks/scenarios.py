"""The builds that are measured, one after another, and what happens to the source before each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta

# The generated data ends here, as the public data does just after it is regenerated.
NOW = datetime(2027, 1, 1, 0, 30, tzinfo=UTC)


@dataclass(frozen=True)
class Scenario:
    name: str
    change: str = ""  # SQL for either warehouse, with `{source}` for the source's schema.
    arguments: tuple[str, ...] = ("build",)
    variables: dict[str, object] = field(default_factory=dict)
    is_source_partitioned: bool = False
    new_day: date | None = None  # The day whose events arrive.

    @property
    def is_whole_build(self) -> bool:
        return self.arguments == ("build",)


def scenarios(now: datetime) -> Iterator[Scenario]:
    """The last whole day's orders, items and events are held back, and then arrive."""
    day = now.date() - timedelta(days=1)
    on_day = f"cast(created_at as date) = date '{day}'"
    held = {
        "order_items": f"order_id in (select order_id from {{source}}.orders where {on_day})",
        "orders": on_day,
        "events": on_day,
    }
    hold_back = ";".join(
        f"create or replace table {{source}}.held_{table} as select * from {{source}}.{table} where {rows};"
        f"delete from {{source}}.{table} where {rows}"
        for table, rows in held.items()
    )
    arrive = ";".join(f"insert into {{source}}.{table} select * from {{source}}.held_{table}" for table in held)

    yield Scenario("first build", hold_back)
    yield Scenario("next day", arrive, new_day=day)
    yield Scenario("unchanged")
    yield Scenario("regenerated", variables={"source_is_regenerated": True})

    events = ("run", "--select", "events")
    daily: dict[str, object] = {"events_partition_grain": "day"}
    recent = daily | {"events_compare_days": (_today() - day).days}
    yield Scenario("events: full refresh", hold_back, (*events, "--full-refresh"), daily)
    yield Scenario("events: recent days", arrive, events, recent, is_source_partitioned=True, new_day=day)


def _today() -> date:
    return datetime.now(UTC).date()
