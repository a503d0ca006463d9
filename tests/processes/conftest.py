import pytest

from tests.processes.rig import rigged


@pytest.fixture
async def rig(tmp_path):
    """On SQLite, with the budgets lifted."""
    async with rigged(tmp_path) as rig:
        yield rig


@pytest.fixture
async def redis_rig(tmp_path, redis):
    async with rigged(tmp_path, redis_url=redis.url) as rig:
        yield rig
