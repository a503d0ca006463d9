"""The benchmarks' players and baseline are built on the product's screens, and must keep up with them."""

import pytest

from benchmarks.players import until
from benchmarks.rig import BASELINE, UNOBAZ, running


@pytest.mark.parametrize("program", [BASELINE, UNOBAZ], ids=["baseline", "unobaz"])
async def test_the_players_go_on_into_a_second_hand(program):
    async with running(program) as rig:
        await rig.seat(1, players=2)
        party = rig.parties[0]
        party.play(pause=0)
        await until(lambda: any(":next" in str(message.buttons) for message in party.group.messages))
        first_hand = party.moves

        await until(lambda: party.moves > first_hand + 2)

        assert not rig.tg.refused
