"""What port.py promises, asked of every adapter."""

import asyncio

import pytest

from telegram_bot.storage.port import Claim, Job, Release, Write


@pytest.fixture(params=["redis", "cluster", "fakeredis", "sqlite", "sqlite-file"])
async def store(request, open_store):
    return await open_store(request.param)


async def add(store, *jobs):
    assert await store.commit({}, jobs=jobs)


async def claimed(store, now, token="mine", limit=10):
    """The claims at this time, each for ten seconds."""
    return (await store.claim(now, now + 10, token, limit))[0]


async def exported(store):
    return [item async for item in store.export()]


async def test_documents_are_read_in_the_order_asked(store):
    await store.commit({}, [Write("a", b"1"), Write("b", b"2")])
    assert await store.read(["b", "missing", "a", "b"]) == [b"2", None, b"1", b"2"]
    assert await store.read([]) == []


@pytest.mark.parametrize("value", [b"", b" ", bytes(range(256))], ids=["empty", "space", "binary"])
async def test_any_bytes_can_be_stored_and_expected(store, value):
    await store.commit({}, [Write("میز *", value)], [Job("میز *", "a b", 1, value)])
    assert await store.read(["میز *"]) == [value]
    assert await store.commit({"میز *": value})
    assert not await store.commit({"میز *": None})
    assert (await claimed(store, 1))[0].jobs == [Job("میز *", "a b", 1, value)]


async def test_writing_none_deletes(store):
    await store.commit({}, [Write("a", b"1")])
    assert await store.commit({"a": b"1"}, [Write("a", None)])
    assert await store.read(["a"]) == [None]


@pytest.mark.parametrize("expected", [{"a": b"old"}, {"a": None}, {"a": b"1", "b": b"1"}, {"b": b""}])
async def test_an_unmet_expectation_stops_the_whole_commit(store, expected):
    await store.commit({}, [Write("a", b"1")], [Job("lane", "x", 1)])
    [claim] = await claimed(store, 1)
    assert not await store.commit(expected, [Write("a", b"2")], [Job("other", "y", 1)], Release(claim))
    assert await exported(store) == [Write("a", b"1"), Job("lane", "x", 1)]


async def test_one_of_many_racing_commits_wins(store):
    racers = [store.commit({"a": None}, [Write("a", b"%d" % n)]) for n in range(50)]
    won = await asyncio.gather(*racers)
    assert won.count(True) == 1
    assert await store.read(["a"]) == [b"%d" % won.index(True)]


@pytest.mark.parametrize("ttl", [0.001, 0])
async def test_a_document_expires(store, ttl):
    assert await store.commit({}, [Write("brief", b"1", ttl), Write("lasting", b"2")])
    async with asyncio.timeout(10):
        while await store.read(["brief"]) != [None]:
            await asyncio.sleep(0)
    assert await store.commit({"brief": None})
    assert await exported(store) == [Write("lasting", b"2")]


async def test_each_write_sets_the_expiry_anew(store):
    await store.commit({}, [Write("a", b"1", 3600)])
    [document] = await exported(store)
    assert 0 < document.ttl <= 3600
    await store.commit({}, [Write("a", b"2")])
    assert await exported(store) == [Write("a", b"2", None)]


async def test_a_claim_tells_when_the_next_lane_is_due(store):
    assert await store.claim(0, 10, "mine", 1) == ([], None)
    job = Job("lane", "x", 1_800_000_000.1234567)
    await add(store, job)
    assert await store.claim(0, 10, "mine", 1) == ([], job.at)
    assert await store.claim(job.at, 2e9, "mine", 1) == ([Claim("lane", "mine", 2e9, [job], False)], 2e9)


async def test_a_claim_holds_the_due_jobs_by_time_then_name(store):
    await add(store, Job("lane", "a", 10), Job("lane", "c", 9), Job("lane", "b", 9), Job("lane", "late", 11))
    [claim] = await claimed(store, 10)
    assert [job.name for job in claim.jobs] == ["b", "c", "a"]


async def test_the_longest_due_lanes_come_first(store):
    await add(store, Job("a", "x", 3), Job("b", "x", 1), Job("c", "x", 2))
    assert [claim.lane for claim in await claimed(store, 5, limit=2)] == ["b", "c"]


@pytest.mark.parametrize("times", [(1, 2), (2, 1)])
async def test_a_repeated_job_keeps_the_earlier_time_and_the_newer_payload(store, times):
    await add(store, Job("lane", "x", times[0], b"old"))
    await add(store, Job("lane", "x", times[1], b"new"))
    assert (await claimed(store, 1))[0].jobs == [Job("lane", "x", 1, b"new")]


async def test_racing_workers_never_share_a_lane(store):
    await add(store, *(Job(f"lane{n}", "x", 1) for n in range(9)))
    shares = await asyncio.gather(*(claimed(store, 1, f"worker{n}", 2) for n in range(8)))
    assert sorted(claim.lane for share in shares for claim in share) == [f"lane{n}" for n in range(9)]


async def test_a_release_finishes_the_jobs_once(store):
    await add(store, Job("lane", "x", 1))
    [claim] = await claimed(store, 1)
    assert await store.commit({}, release=Release(claim))
    assert not await store.commit({}, release=Release(claim))
    assert await store.claim(99, 100, "mine", 1) == ([], None)


async def test_a_job_added_during_a_claim_waits_for_the_next(store):
    await add(store, Job("lane", "x", 1, b"old"))
    [claim] = await claimed(store, 1)
    await add(store, Job("lane", "x", 2, b"new"))
    assert await claimed(store, 2, "theirs") == []
    await store.commit({}, release=Release(claim))
    assert await claimed(store, 2) == [Claim("lane", "mine", 12, [Job("lane", "x", 2, b"new")], False)]


async def test_a_retry_never_overwrites_a_newer_payload(store):
    await add(store, Job("lane", "x", 1, b"old"), Job("lane", "y", 1, b"old"))
    [claim] = await claimed(store, 1)
    await add(store, Job("lane", "x", 2, b"new"))
    await store.commit({}, release=Release(claim, again=claim.jobs))
    assert (await claimed(store, 1))[0].jobs == [Job("lane", "x", 1, b"new"), Job("lane", "y", 1, b"old")]


async def test_a_resting_lane_holds_back_new_jobs_too(store):
    await add(store, Job("lane", "x", 1))
    [claim] = await claimed(store, 1)
    await store.commit({}, release=Release(claim, claim.jobs, rest_until=5))
    await add(store, Job("lane", "y", 2))
    assert await store.claim(4, 14, "mine", 1) == ([], 5)
    assert len((await claimed(store, 5))[0].jobs) == 2


async def test_a_claim_right_behind_a_commit_takes_its_job_and_leaves_nothing_due(store):
    _, (claims, _) = await asyncio.gather(add(store, Job("lane", "x", 1)), store.claim(1, 10, "mine", 1))
    assert [claim.lane for claim in claims] == ["lane"]
    assert store.next_due == 10


async def test_an_empty_lane_rests_too(store):
    await add(store, Job("lane", "x", 1))
    [claim] = await claimed(store, 1)
    await store.commit({}, release=Release(claim, rest_until=5))
    assert store.next_due is None
    await add(store, Job("lane", "y", 2))
    assert store.next_due == 5
    assert not await claimed(store, 4)
    assert len(await claimed(store, 5)) == 1


async def test_a_renewal_extends_only_a_claim_that_is_still_held(store):
    await add(store, Job("a", "x", 1), Job("b", "x", 1))
    kept, released = await claimed(store, 1)
    await store.commit({}, jobs=[Job("b", "y", 2)], release=Release(released))
    await store.renew([kept, released], 500)
    assert [claim.lane for claim in (await store.claim(499, 900, "other", 9))[0]] == ["b"]
    assert [claim.lane for claim in (await store.claim(500, 900, "other", 9))[0]] == ["a"]
    await store.renew([kept], 600)
    assert not await claimed(store, 700)


async def test_documents_are_listed_by_prefix(store):
    await store.commit({}, [Write("game:a", b"1"), Write("group:1", b"2")], [Job("game:a", "x", 1)])
    assert [document async for document in store.documents("game:")] == [Write("game:a", b"1")]


async def test_a_lapsed_claim_passes_on_and_its_holder_is_shut_out(store):
    await add(store, Job("lane", "x", 1), Job("lane", "y", 5))
    [lost] = await claimed(store, 1)
    [taken] = await claimed(store, 11, "theirs")
    assert taken.lapsed
    assert [job.name for job in taken.jobs] == ["x", "y"]
    assert not await store.commit({}, [Write("a", b"late")], release=Release(lost))
    assert await store.read(["a"]) == [None]
    assert await store.commit({}, release=Release(taken))


async def test_export_gives_a_claimed_job_before_its_waiting_namesake(store):
    await add(store, Job("lane", "x", 2, b"old"))
    await claimed(store, 2)
    await add(store, Job("lane", "x", 1, b"new"))
    assert await exported(store) == [Job("lane", "x", 2, b"old"), Job("lane", "x", 1, b"new")]


async def test_export_and_clear_reach_past_one_page(store):
    writes = [Write(f"doc{n:04}", b"1") for n in range(600)]
    await store.commit({}, writes)
    assert sorted(await exported(store)) == writes
    await add(store, Job("lane", "x", 1))
    await store.clear()
    assert await exported(store) == []
    assert await store.claim(1, 2, "mine", 1) == ([], None)
