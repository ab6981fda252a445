"""What to tell the user to run once the source tables are filled."""

from collections.abc import Collection, Mapping

import yaml

from scripts.sources import Source


def next_command(sources: Collection[Source], variables: Mapping[str, object]) -> str:
    """The dbt command that builds the sources that were just filled."""
    chosen = {name: on for source in sources for name, on in source.switch.items()} | dict(variables)
    command = "Next: .venv/bin/dbt build"
    if not any(source.is_enabled for source in sources):
        command += " --select " + " ".join(f'"@source:{source.name}"' for source in sources)
    text = yaml.safe_dump(chosen, default_flow_style=True, sort_keys=False, width=1000).strip()
    return f'{command} --vars "{text}"' if chosen else command
