"""A reaction arrives while it still means something."""

import pytest

from tests import virtual
from tests.messages import says, wording
from tests.scenery import data_for, sensible, staged, turn_words


@pytest.mark.parametrize(("pictures", "pace"), [(False, 1.2), (True, 1.2), (True, 5)])
def test_every_reaction_reaches_every_screen_within_a_few_seconds(pictures, pace):
    """The waiting hands have next to no budget of their own, as on a busy bot."""

    @staged(table_pictures=pictures, latency=0.15, background_rate_per_sec=1)
    async def play(stage):
        people = await stage.arranged("R5 " + "R1 R2 R3 " * 20, *["R4 R6 R7 R8 R9 " * 2] * 6)
        sent, arrived = {}, {}

        def watch(call, message):
            for sender, name in sent:
                if message and says(message.text, "reacted", name=sender, what=wording(f"reaction-{name}")):
                    arrived.setdefault((message.chat.id, sender, name), virtual.now() - sent[sender, name])

        stage.tg.watchers.append(watch)
        for sender, name in zip(people * 2, ["hurry"] * 6 + ["bravo"] * 6, strict=True):
            sent[sender.name, name] = virtual.now()
            await stage.forge(sender, f"react/{name}", wait=0)
            for _ in range(3):
                for person in people:
                    if turn_words(hand := stage.hand(person)):
                        await person.tap(hand, data_for(hand, sensible(hand, stage.rng)))
                        break
                await stage.wait(pace)
        owed = [(p.chat.id, sender, name) for sender, name in sent for p in people if p.name != sender]
        assert {key: arrived.get(key) for key in owed if arrived.get(key, 99) > 3} == {}
        assert all(arrived[stage.group.id, sender, name] < 5 for sender, name in sent)

    play()
