"""A local BigQuery emulator and Google's SQL analyzer, for running the project without a Google account.

with emulator.start() as running:
    ...  # Run dbt with `running.connection` in its profile.
    for analysis in running.analyze(running.statements()):
        print(analysis.job.node_id, analysis.error, analysis.reads)
"""

from integration_tests.emulator.environment import Unavailable
from integration_tests.emulator.process import Emulator, start
from integration_tests.emulator.records import Analysis, Statement

__all__ = ["Analysis", "Emulator", "Statement", "Unavailable", "start"]
