"""Random play in which everything is tapped twice, and every hand that is drawn is looked at."""

import random
from collections import Counter

import msgspec

from core.actions import card_of
from core.cards import DECK
from telegram_bot.pictures.subjects import HandPicture, Picture
from tests.bot.places import CALLS, bottom, cost_of, drawn, places, tap_twice, under, word_of
from tests.messages import says
from tests.scenery import (
    BLANK_PICTURE,
    bare,
    data_for,
    sensible,
    turn_words,
    words_of,
)

LIVELY = ("7", "+2", "skip")
PANELS = ("open/more", "open/leaving")
LEFT_ALONE = ("link", "leave", "settings", "record", "gap", "language", "new", "prefer/text_only")


def card_on(button):
    return card_of(word_of(button).removeprefix("why/").removeprefix("pick/")) if is_a_card(button) else None


def is_a_card(button):
    head, slash, _ = word_of(button).partition("/")
    return head in ("why", "pick") or bool(card_of(head) and not slash)


def kind_of(word):
    head, slash, choice = word.partition("/")
    if card_of(head):
        return "card" if not slash else "swap" if choice.isdigit() else "wild"
    return word if head in ("open", "lesson") else head


class Walk:
    """People tap everything twice. `met` counts the kinds of buttons and screens that were checked."""

    def __init__(self, stage, people, seed):
        self.stage, self.people, self.rng = stage, people, random.Random(seed)
        self.met, self.calls, self.faulty = Counter(), {}, []
        self.groups = [stage.group] if hasattr(stage, "group") else []
        stage.expected_refusals = ["not modified", "message to "]
        stage.tg.watchers.append(self.watch)

    def watch(self, _, message):
        if message and "uno" in words_of(message):
            self.faulty += [(fault, message.text, drawn(message.rows)) for fault in self.faults_of(message)]

    def faults_of(self, hand):
        if any(len(row) == 1 and is_a_card(row[0]) for row in hand.rows):
            yield "a stretched card"
        if not hand.photo:
            return
        if len(hand.text.splitlines()) > 4:
            yield "a long caption"
        picture = msgspec.json.decode(hand.photo[len(BLANK_PICTURE) :], type=Picture)
        direction = -1 if picture.language == "fa" else 1
        cards = [card_on(button) for row in hand.rows for button in row[::direction] if is_a_card(button)]
        if isinstance(picture, HandPicture) and cards:
            self.met.update(["picture", picture.language, *["long hand"] * (len(picture.cards) > 24)])
            if cards not in (list(picture.cards), list(dict.fromkeys(picture.cards))):
                yield "cards in another order than the picture's"

    def screens(self):
        """The last message with buttons in each chat, as each person sees it."""
        for person in self.people:
            for chat in (person.chat, *self.groups):
                if message := next((m for m in reversed(chat.seen_by(person)) if m.rows), None):
                    yield person, message

    async def check_calls(self):
        """Tap whatever has come to where a call was."""
        for person in self.people:
            for chat in (person.chat, *self.groups):
                message = bottom(person, chat)
                rows, before = message.rows if message else [], self.calls.get((person.id, chat.id), [])
                self.calls[person.id, chat.id] = rows
                for place, call in places(before) if rows != before else ():
                    for button in under(place, rows) if word_of(call) in CALLS else ():
                        self.met["call"] += 1
                        if word_of(button) not in CALLS:
                            self.met["call replaced"] += 1
                            cost = await cost_of(self.stage, person, message, button)
                            assert not cost, f"it cost {cost}:\n{drawn(before)}\n\n{drawn(rows)}"
        assert not self.faulty, "\n".join(self.faulty[0])

    async def tap(self, person, message, word):
        place = self.rng.choice([place for place, button in places(message.rows) if word_of(button) == word])
        self.met[kind_of(word)] += 1
        self.met["in group"] += bool(message.receiver)
        self.met["beside the app"] += any(button.web_app for button in message.buttons)
        self.met["jump"] += is_a_move(word) and says(bare(message.text), "ask-jump")
        await tap_twice(self.stage, person, message, place)
        await self.stage.wait(2)
        for opener in PANELS[: PANELS.index(word) + 1] if word in PANELS else ():  # The second tap closed it.
            if opener in words_of(message):
                await self.stage.tap_on(person, message, data_for(message, opener))
        await self.check_calls()

    async def tap_last(self, person, *words, chat=None):
        for word in words:
            offering = [each for each in (chat or person.chat).seen_by(person) if word in words_of(each)]
            assert offering, word
            await self.tap(person, offering[-1], word)

    async def step(self):
        """Mostly a move. Otherwise any button, and rather one of a kind that has seldom been tapped."""
        screens = list(self.screens())
        prompts = [(person, message) for person, message in screens if turn_words(message)]
        if prompts and self.rng.random() < 0.7:
            person, message = self.rng.choice(prompts)
            rarest = min(turn_words(message), key=lambda word: self.met[kind_of(word)])
            await self.tap(
                person, message, rarest if self.rng.random() < 0.4 else sensible(message, self.rng)
            )
        elif offered := [
            (person, message, word)
            for person, message in screens
            for word in words_of(message)
            if not word.startswith(LEFT_ALONE)
        ]:
            weights = [1 / (1 + self.met[kind_of(word)]) ** 2 for *_, word in offered]
            await self.tap(*self.rng.choices(offered, weights)[0])
        else:
            await self.stage.wait(3)

    async def run(self, steps):
        for _ in range(steps):
            await self.step()

    async def deal(self, *sizes):
        """Hands of these sizes, rich in the cards that change a screen."""
        deck = list(DECK)
        deck.remove("R5")
        deck.sort(key=lambda card: self.rng.random() / (3 if card[0] == "W" or card[1:] in LIVELY else 1))
        held, pile = self.rng.sample(deck[: sum(sizes)], sum(sizes)), deck[sum(sizes) :]
        hands = [" ".join(held.pop() for _ in range(size)) for size in sizes]
        await self.stage.arrange(" ".join(["R5", *pile]), *hands)
        await self.check_calls()

    def assert_met(self, wanted):
        assert not [each for each in wanted.split(", ") if not self.met[each]], self.met


def is_a_move(word):
    return kind_of(word) in ("card", "pick")
