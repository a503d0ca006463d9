"""What the Redis store asks of its server, counted by the server."""

import asyncio

import pytest

from telegram_bot.storage.port import Job, Release, Write


@pytest.fixture
async def store(open_store, monkeypatch):
    """Its releases would wait for an hour."""
    store = await open_store("redis")
    monkeypatch.setattr("telegram_bot.storage.redis.RELEASE_WAITS", 3600)
    await store.commit({}, [Write("a", b"1"), Write("b", b"2")], [Job("lane", "x", 1)])
    await store.client.config_resetstat()
    return store


async def calls(store, command):
    return (await store.client.info("commandstats")).get(f"cmdstat_{command}", {"calls": 0})["calls"]


async def start_release(store, jobs=(), again=()):
    [claim], _ = await store.claim(1, 10, "mine", 1)
    release = asyncio.create_task(store.commit({}, [], jobs, Release(claim, again)))
    await asyncio.sleep(0)
    return release


async def test_reads_that_wait_together_are_one_command(store):
    found = await asyncio.gather(store.read(["a", "c"]), store.read(["b"]), store.read(["b", "a"]))
    assert found == [[b"1", None], [b"2"], [b"2", b"1"]]
    assert await calls(store, "mget") == 1


async def test_a_caller_that_fails_or_leaves_spoils_nothing_for_the_others(store):
    left, broken, kept = (asyncio.create_task(store.read([key])) for key in ("a", "\ud800", "b"))
    await asyncio.sleep(0)
    left.cancel()
    assert await kept == [b"2"]
    with pytest.raises(UnicodeEncodeError):
        await broken


@pytest.mark.parametrize(("jobs", "next_due"), [([], None), ([Job("lane", "later", 11)], 11)])
async def test_a_release_goes_ahead_of_the_next_step_and_holds_up_no_read(store, jobs, next_due):
    release = await start_release(store, jobs)
    assert await store.read(["a"]) == [b"1"]
    assert await calls(store, "evalsha") == 1
    assert await store.claim(2, 10, "mine", 1) == ([], next_due)
    assert await release


@pytest.mark.parametrize("kind", ["jobs", "again"])
async def test_a_release_that_leaves_a_job_for_soon_does_not_wait(store, kind):
    assert await asyncio.wait_for(await start_release(store, **{kind: [Job("lane", "x", 1)]}), 60)


async def test_closing_sends_a_release_that_waits(store):
    release = await start_release(store)
    await store.close()
    assert await release


async def test_a_claim_may_hold_more_jobs_than_lua_can_unpack(store):
    await store.commit({}, jobs=[Job("lane", f"job{n}", 1) for n in range(9000)])
    [claim], _ = await store.claim(1, 10, "mine", 1)
    assert await store.commit({}, release=Release(claim, claim.jobs[1:]))
    assert len((await store.claim(1, 10, "mine", 1))[0][0].jobs) == 9000


async def test_only_a_lane_that_rests_empty_expires(store):
    [claim], _ = await store.claim(1, 10, "mine", 1)
    await asyncio.gather(store.commit({}, release=Release(claim, rest_until=5)), store.commit({}))
    assert await store.client.ttl("uno:lane:lane") > 0
    await store.commit({}, jobs=[Job("lane", "y", 2)])
    assert await store.client.ttl("uno:lane:lane") == -1
