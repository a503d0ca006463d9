import os
import re
import subprocess
import sys
from pathlib import Path

from core.rules import Rule
from core.table.state import Options
from telegram_bot.storage.documents.group import Group
from tests.scenery import staged
from tests.simulation.run import simulate
from tests.simulation.tally import PROPERTY


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        chosen, count = metafunc.config.getoption("seed"), metafunc.config.getoption("seeds")
        metafunc.parametrize("seed", range(count) if chosen is None else [chosen])


def test_every_promise_holds(seed, pytestconfig, record_property):
    outcome = simulate(seed)
    record_property(PROPERTY, outcome.counts)
    if pytestconfig.getoption("seed") is not None:
        print(*outcome.trace, sep="\n")
    assert not outcome.violations, f"replay it with: pytest tests/simulation -k promise --seed {seed} -s"


def test_a_seed_replays_in_another_process_whatever_its_hash_seed():
    seeds = (6, 2, 1)
    program = f"from tests.simulation.run import *; print(ascii([simulate(seed) for seed in {seeds}]))"
    here = ascii([simulate(seed) for seed in reversed(seeds)][::-1])
    for hash_seed in ("1", "2"):
        there = subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert there.strip().split(", ") == here.split(", ")


@staged
async def test_a_set_in_another_order_is_no_change(stage):
    key, _, _ = written = Group(-1, options=Options(frozenset({Rule.STACKING, Rule.TEAMS}))).write()
    for order in (b'["stacking","teams"]', b'["teams","stacking"]'):
        stored = re.sub(rb'\["\w+","\w+"\]', order, written.value)
        await stage.store.commit({}, [written._replace(value=stored)])
        await stage.services.db.transact(lambda uow: uow.find(Group, -1))
        assert await stage.store.read([key]) == [stored]
