import pytest

from tests.servers import RedisServer


def pytest_addoption(parser):
    group = parser.getgroup("simulation")
    group.addoption("--seeds", type=int, default=200, metavar="N", help="simulate seeds 0 to N - 1")
    group.addoption("--seed", type=int, metavar="K", help="simulate seed K alone, and print its trace")


@pytest.fixture
def redis():
    with RedisServer() as server:
        yield server
