"""A pytest plugin that adds up what the seeds reached, and fails a full run that never reached something.

The counts travel in the tests' reports, so under pytest-xdist the controller has them all.
"""

from collections import Counter, defaultdict

import pytest

DEFAULT_SEEDS = 30
PROPERTY = "simulation"


class Tally:
    def __init__(self):
        self._seeds = 0
        self._totals = defaultdict(Counter)  # by heading

    def pytest_runtest_logreport(self, report):
        if report.when == "call" and (counts := dict(report.user_properties).get(PROPERTY)):
            self._seeds += 1
            for heading, figures in counts.items():
                self._totals[heading].update(figures)

    def never_reached(self):
        """A few seeds, chosen or left over from an interrupted run, needn't reach everything."""
        if self._seeds < DEFAULT_SEEDS:
            return []
        return [
            f"{heading}: {name}"
            for heading, figures in self._totals.items()
            for name, count in figures.items()
            if not count
        ]

    def pytest_sessionfinish(self, session):
        if self.never_reached() and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if not self._seeds:
            return
        terminalreporter.section(f"the simulation, over {self._seeds} seeds")
        for heading, figures in self._totals.items():
            terminalreporter.line(heading, bold=True)
            for name, count in figures.items():
                terminalreporter.line(f"{count:9,}  {name}")
        for name in self.never_reached():
            terminalreporter.line(f"FAILED the simulation has a count of zero for {name}", red=True)
