"""The adapters answer alike, whatever is asked and in whatever order."""

import random

import pytest

from telegram_bot.storage.port import Job, Release, Write

KEYS, LANES, NAMES, VALUES = "abc", ("one", "two", "سه"), "xyz", (b"", b"1", b"2 \0\xff")


async def transcript(store, seed):
    """The answers to a random run. Few names and coarse times make collisions and ties common."""
    rng, now, claims, answers = random.Random(seed), 1_800_000_000.1, [], []

    def jobs():
        return [
            Job(rng.choice(LANES), rng.choice(NAMES), now + rng.randint(-2, 4), rng.choice(VALUES))
            for _ in range(rng.randrange(3))
        ]

    def documents(count):
        return {key: rng.choice((None, *VALUES)) for key in rng.sample(KEYS, count)}

    for step in range(150):
        now += rng.randrange(2)
        if rng.random() < 0.35:
            answers.append(await store.claim(now, now + rng.randint(1, 6), f"t{step}", rng.randrange(4)))
            claims += answers[-1][0]
        else:
            release = None
            if claims and rng.random() < 0.6:
                release = Release(rng.choice(claims[-3:]), jobs(), rng.choice((0, now + 3)))
            writes = [Write(*item) for item in documents(rng.randrange(3)).items()]
            answers.append(await store.commit(documents(int(rng.random() < 0.3)), writes, jobs(), release))
        answers.append(await store.read(KEYS))
        if step % 10 == 9:
            answers.append(sorted([repr(item) async for item in store.export()]))
    return answers


@pytest.mark.parametrize(
    ("kind", "seed"), [*(("redis", seed) for seed in range(8)), ("fakeredis", 8), ("cluster", 9)]
)
async def test_a_random_run_gets_the_answers_that_sqlite_gives(open_store, kind, seed):
    expected = await transcript(await open_store("sqlite"), seed)
    assert await transcript(await open_store(kind), seed) == expected
