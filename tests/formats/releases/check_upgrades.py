"""A release's worker plays into the middle of things. Today's takes over, and the same people play on."""

import asyncio
import json
import re

import pytest

from tests.formats.releases.trees import TODAY
from tests.messages import pattern, says
from tests.processes.players import Table, stalling
from tests.processes.rig import PATIENCE, rigged, until
from tests.scenery import bare, data_for, said, with_word, words_of

POINTS = re.compile(r"(\d+) امتیاز")


class Party(Table):
    @property
    def is_over(self):
        """An earlier game's result may still be on the screens."""
        return super().is_over and not self._has_hands()

    def is_between_hands(self):
        return not self._has_hands() and all("next" in words_of(p.chat.messages[-1]) for p in self.people)

    def _has_hands(self):
        return any(with_word(person.chat, "uno") for person in self.people)

    def button(self, word, chat=None):
        """A message and its data, to tap later whatever has been drawn since."""
        message = with_word(chat or self.group, word)
        return message, data_for(message, word)

    async def tap(self, person, word, chat=None):
        """Returns the answer, whose link it follows."""
        await until(lambda: with_word(chat or self.group, word), f"the button {word}")
        if (answer := await person.tap(*self.button(word, chat))).url:
            person.open(answer.url)
        return answer

    async def top(self):
        """The leaderboard's lines."""
        asked = self.host.say(f"/top@{self._tg.username}", self.group)

        def lines():
            replies = "\n".join(message.text for message in self.group.messages if message.id > asked.id)
            return set(pattern("top-line").findall(bare(replies)))

        return await until(lines, "the leaderboard")

    async def configure(self, *settings):
        self.settings_link = (await self.tap(self.host, "settings")).url
        panel = await until(lambda: with_word(self.host.chat, "set/rules"), "the panel")
        data = data_for(panel, "set/rules")
        for setting in settings:
            await self.host.tap(panel, data.replace("rules", f"main/{setting}"))
        return self

    async def play_until(self, condition):
        while not condition():
            await until(lambda: condition() or self.prompt(), f"game {self.game}, which has stalled")
            if not condition():
                await self.play(taps=1)

    async def deal_the_next_hand(self):
        for person in self.people:
            await self.tap(person, "next", person.chat)
        await until(self.prompt, "the next hand")

    async def hold_a_move(self):
        """Notes the prompt that is on a screen, and returns a step that answers it with that very button."""
        person, hand, asked = await until(self.prompt, "a prompt")
        data = data_for(hand, stalling(hand, self._rng))

        async def move():
            self.tapped.add(asked)
            await person.tap(hand, data)
            await until(self.prompt, f"the old button {data} to count")

        return move


async def lobby(tg, count, *settings):
    return await (await Party(tg, count).open()).configure("timer/0", *settings)


# Each scene plays with the old worker up to its `yield`, and with today's after it.


async def mid_hand(tg):
    party = await lobby(tg, 3)
    party.deal()
    await party.play(taps=8, choose=stalling)
    move = await party.hold_a_move()
    yield
    await move()
    await party.play()


async def waiting_lobby(tg):
    party = await lobby(tg, 2, "target/200")
    late = party.admin
    link = (await late.tap(*party.button("join"))).url
    deal = party.button("deal")
    yield
    late.open(link)
    await until(lambda: said(late.chat), "a seat")
    panel = with_word(party.host.chat, "set/rules")
    if party.settings_link:
        party.host.open(party.settings_link)
        await until(lambda: with_word(party.host.chat, "set/rules") not in (panel, None), "a new panel")
    await party.host.tap(*deal)
    hand = await until(lambda: with_word(late.chat, "uno"), "the deal")
    assert says(hand.text, "table-match", number=1, target=200)


async def scores_and_settings(tg):
    party = await lobby(tg, 2, "stacking/1")
    party.deal()
    await party.play()
    await party.tap(party.host, "record/1", party.host.chat)
    record = (await until(lambda: party.host.chat.messages[-1].document, "the record")).data
    link = (await party.admin.tap(*party.button("record/1"))).url
    again = party.button("again")
    board = await party.top()
    yield
    assert await party.top() == board
    party.admin.open(link)
    sent = await until(lambda: party.admin.chat.messages[-1].document, "the record")
    assert json.loads(sent.data) == json.loads(record)

    await party.host.tap(*again)
    await party.tap(party.people[1], "join")  # Both are back, so it deals by itself.
    await until(party.prompt, "the rematch")
    await party.play()
    await until(lambda: party.button("again", party.host.chat)[1] != again[1], "the rematch's result")
    await party.tap(party.host, "record/1", party.host.chat)
    sent = await until(lambda: party.host.chat.messages[-1].document, "the rematch's record")
    assert json.loads(sent.data)["rules"] == json.loads(record)["rules"] != []
    assert all(says(line, "top-line", hands=2) for line in await party.top())


async def match_after_its_first_hand(tg):
    party = await lobby(tg, 2, "target/200")
    party.deal()
    await party.play_until(lambda: party.is_over or party.is_between_hands())
    return await match_after_its_first_hand(tg) if party.is_over else party  # One hand can reach the target.


async def match(tg):
    party = await match_after_its_first_hand(tg)
    await party.deal_the_next_hand()
    await party.play(taps=4, choose=stalling)
    move = await party.hold_a_move()
    points = sorted(POINTS.findall(bare(party.prompt()[1].text)))
    yield
    await move()
    screen = bare(party.prompt()[1].text)
    assert says(screen, "table-match", number=2, target=200)
    assert points and sorted(POINTS.findall(screen)) == points
    while not party.is_over:
        await party.play_until(lambda: party.is_over or party.is_between_hands())
        if not party.is_over:
            await party.deal_the_next_hand()


async def paused(tg):
    party = await lobby(tg, 2)
    party.deal()
    await party.play(taps=4, choose=stalling)
    await until(party.prompt, "a prompt")
    party.host.say(f"/pause@{tg.username}", party.group)
    await until(lambda: with_word(party.host.chat, "resume"), "the break")
    resume = party.button("resume", party.host.chat)
    yield
    assert not party.prompt()
    await party.host.tap(*resume)
    await party.play()


async def cup(tg):
    party = Party(tg, 7)
    await party.open("/cup")
    party.deal()
    await party.play(taps=10, choose=stalling)
    move = await party.hold_a_move()
    yield
    await move()
    await party.play_until(lambda: with_word(party.group, "again"))
    ending = with_word(party.group, "again").text
    assert sum(says(ending, "cup-champion", name=person.name, count=7) for person in party.people) == 1


def deletions(calls, status):
    deletes = [call for call in calls if (call.method, call.status) == ("deleteMessage", status)]
    return [(call.chat_id, call.params["message_id"]) for call in deletes]


@pytest.mark.parametrize("way", ["stopped", "killed", "restored"])
@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_games_go_on_from_their_old_buttons(old, store, way, redis, tmp_path):
    """The old backup is restored into the other kind of store."""
    on_redis = {"redis_url": redis.url if store == "redis" else None}
    async with rigged(tmp_path, **on_redis) as rig, asyncio.timeout(5 * PATIENCE):
        calls = []
        rig.tg.watchers.append(lambda call, _: calls.append(call))
        worker = await old.worker(rig).start()
        plays = [mid_hand, waiting_lobby, scores_and_settings, match]
        scenes = [play(rig.tg) for play in plays]
        await asyncio.gather(*map(anext, scenes))
        if old.version != "1.0.0":  # A cup's turns always run out, so it begins last.
            scenes += (later := [paused(rig.tg), cup(rig.tg)])
            await asyncio.gather(*map(anext, later))
        await rig.tg.idle()

        if way == "killed":
            worker.kill()
        else:
            worker.serving = False
            worker.process.terminate()
            assert await worker.exit_code() == 0
        if way == "restored":  # A backup from before the stop would not know the last messages sent.
            saved = await old.unobaz(tmp_path, rig.settings, "backup", "old.backup")
            assert saved.returncode == 0, saved.stderr
            rig.settings["redis_url"] = None if store == "redis" else redis.url
            restored = await TODAY.unobaz(tmp_path, rig.settings, "restore", "old.backup")
            assert restored.returncode == 0 and "damaged" not in restored.stderr, restored.stderr

        # A worker that is killed may have had no time to note what it has deleted.
        may_be_repeated = deletions(calls, 200) if way == "killed" else []

        worker = await TODAY.worker(rig).start()
        await asyncio.gather(*(anext(scene, None) for scene in scenes))
        assert not re.search(" (ERROR|WARNING) ", worker.output)
        refused = [refusal for refusal in rig.refused if "not modified" not in refusal]
        repeated = [one for one in deletions(rig.tg.refused, 400) if one in may_be_repeated]
        assert len(refused) == len(repeated), refused
