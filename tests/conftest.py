import gc
import logging

import pytest

from telegram_bot.monitoring.logs import Redacting
from tests.servers import RedisServer
from tests.simulation.tally import DEFAULT_SEEDS, Tally

_SLOWEST_FIRST = ("demo", "processes", "web", "bot", "formats")


def pytest_addoption(parser):
    group = parser.getgroup("simulation")
    group.addoption("--seeds", type=int, default=DEFAULT_SEEDS, metavar="N", help="simulate seeds 0 to N - 1")
    group.addoption("--seed", type=int, metavar="K", help="simulate seed K alone, and print its trace")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # A worker of pytest-xdist sees only some of the seeds.
        config.pluginmanager.register(Tally())


def pytest_collection():
    """What the tests import stays for good, so it is never searched for garbage."""
    gc.disable()


def pytest_collection_modifyitems(items):
    """Long tests come first, so that the short ones keep every core busy to the end."""
    rank = {folder: number for number, folder in enumerate(_SLOWEST_FIRST)}
    items.sort(key=lambda item: rank.get(item.path.parent.name, len(rank)))


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


@pytest.fixture(autouse=True)
def logging_as_before():
    """A command that runs in the test's own process sets up logging, which must not outlast the test."""
    root = logging.getLogger()
    level = root.level
    yield
    root.setLevel(level)
    root.handlers[:] = [handler for handler in root.handlers if not isinstance(handler.formatter, Redacting)]


@pytest.fixture
def redis():
    with RedisServer() as server:
        yield server
