"""The summary of what the seeds reached, in a pytest of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.simulation.tally import DEFAULT_SEEDS, PROPERTY

SEEDS = f"""
import pytest

@pytest.mark.parametrize("seed", range({DEFAULT_SEEDS}))
def test_seed(seed, record_property):
    record_property({PROPERTY!r}, {{"ended": {{"hands": 2, "cups": CUPS if seed == 0 else 0}}}})
"""


@pytest.mark.parametrize(
    ("cups", "options", "hands", "status"),
    [
        (1, ["-n", "2"], 2 * DEFAULT_SEEDS, pytest.ExitCode.OK),
        (0, ["-n", "2"], 2 * DEFAULT_SEEDS, pytest.ExitCode.TESTS_FAILED),
        (0, ["-k", "17"], 2, pytest.ExitCode.OK),
    ],
)
def test_only_a_full_run_fails_for_a_count_of_zero(cups, options, hands, status, tmp_path):
    (tmp_path / "test_seeds.py").write_text(SEEDS.replace("CUPS", str(cups)))
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", "-p", "xdist", *options],
        cwd=tmp_path,
        env=os.environ
        | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == status, run.stdout + run.stderr
    assert f" {hands}  hands" in run.stdout
    assert ("zero for ended: cups" in run.stdout) == (status != pytest.ExitCode.OK)
