"""Delivery's decision, case by case: no Telegram, no store and no clock."""

from dataclasses import replace

import pytest
from msgspec import structs

from telegram_bot.chat.delivery.address import Ephemeral, GroupChat
from telegram_bot.chat.delivery.decision import (
    REPOST_AFTER,
    Action,
    Decision,
    Wanted,
    after_tap,
    decide,
    digest_of,
)
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.storage.documents.chat import Live
from telegram_bot.storage.documents.game import LastTap


class EditsOnly(GroupChat):
    can_send = can_delete = can_upload = False


NOW = 1000
OLD, NEW = Screen("old"), Screen("new")
GROUP, EPHEMERAL = GroupChat(-1), Ephemeral(-1, person=7)
TEXT = Live(message=5, digest=digest_of(OLD), posted_at=NOW - 10)
PHOTO = structs.replace(TEXT, photo=True)
AGED = structs.replace(TEXT, posted_at=NOW - REPOST_AFTER)
PLAIN = Wanted(lambda: None, "table", Priority.ROUTINE)
ASKED, REPOSTS = replace(PLAIN, resend_at=NOW), replace(PLAIN, reposts=True)
LOBBY = replace(REPOSTS, comes_down_after=REPOST_AFTER)

NOTHING, EDIT, DELETE = Decision(Action.NOTHING), Decision(Action.EDIT), Decision(Action.DELETE)
RING, SEND_SILENTLY = Decision(Action.SEND), Decision(Action.SEND, silent=True)
BLANK = Decision(Action.EDIT, blanks_photo=True)


def case(name, expected, live=TEXT, wanted=PLAIN, screen=NEW, address=GROUP, picture=False, slow_mode=False):
    circumstances = {"has_picture": picture, "no_sends_until": NOW + 30 if slow_mode else 0}
    return pytest.param(live, wanted, screen, address, circumstances, expected, id=name)


@pytest.mark.parametrize(
    ("live", "wanted", "screen", "address", "circumstances", "expected"),
    [
        case("the first screen", RING, live=Live()),
        case("a silent first screen", SEND_SILENTLY, live=Live(), wanted=replace(PLAIN, silent=True)),
        case("no change", NOTHING, screen=OLD),
        case("a change", EDIT),
        case("what is shown is unknown", EDIT, live=structs.replace(TEXT, digest=0), screen=OLD),
        case("no longer wanted", DELETE, screen=None),
        case("neither shown nor wanted", NOTHING, live=Live(), screen=None),
        case("asked for again", RING, wanted=ASKED, screen=OLD),
        case("a request is met once", EDIT, live=structs.replace(TEXT, resend_at=NOW), wanted=ASKED),
        case("asked for in slow mode, with a change", EDIT, wanted=ASKED, slow_mode=True),
        case("asked for in slow mode, with none", NOTHING, wanted=ASKED, screen=OLD, slow_mode=True),
        case("too young to be buried", EDIT, wanted=REPOSTS),
        case("buried, with a change", SEND_SILENTLY, live=AGED, wanted=REPOSTS),
        case("buried, with none", NOTHING, live=AGED, wanted=REPOSTS, screen=OLD),
        case("old, in a quiet group", EDIT, live=AGED),
        case("a lobby stays for a while", NOTHING, wanted=LOBBY, screen=OLD),
        case("a lobby comes down unchanged", SEND_SILENTLY, live=AGED, wanted=LOBBY, screen=OLD),
        case("text to photo", EDIT, picture=True),
        case("photo to photo", EDIT, live=PHOTO, picture=True),
        case("photo to text", SEND_SILENTLY, live=PHOTO),
        case("photo to text in slow mode", BLANK, live=PHOTO, slow_mode=True),
        case("a photo that is still right stays", NOTHING, live=PHOTO, screen=OLD),
        case("ephemeral: cards are never sent", NOTHING, live=Live(), address=EPHEMERAL),
        case("ephemeral: not even on request", EDIT, wanted=ASKED, address=EPHEMERAL),
        case("ephemeral: photo to photo", EDIT, live=PHOTO, address=EPHEMERAL, picture=True),
        case("ephemeral: an old picture never stays", BLANK, live=PHOTO, address=EPHEMERAL),
        case("ephemeral: no longer wanted", DELETE, screen=None, address=EPHEMERAL),
        case("edits only: buried", EDIT, live=AGED, wanted=REPOSTS, address=EditsOnly(0)),
        case("edits only: no longer wanted", NOTHING, screen=None, address=EditsOnly(0)),
    ],
)
def test_the_decision(live, wanted, screen, address, circumstances, expected):
    before = structs.replace(live)
    assert decide(live, wanted, screen, address, NOW, **circumstances) == expected
    assert live == before


@pytest.mark.parametrize(
    ("tap", "message"),
    [
        pytest.param(None, 5, id="no tap"),
        pytest.param(LastTap(5, NOW), 5, id="on the live message"),
        pytest.param(LastTap(6, NOW), 6, id="on a copy"),
        pytest.param(LastTap(6, NOW - 20), 5, id="before the live message was posted"),
        pytest.param(LastTap(4, NOW), 5, id="on one that is being deleted"),
    ],
)
def test_which_message_is_live_after_a_tap(tap, message):
    live = after_tap(structs.replace(TEXT, dropped=(4,)), replace(PLAIN, tapped=tap))
    assert live.message == message
    assert live.digest == (TEXT.digest if message == TEXT.message else 0)
