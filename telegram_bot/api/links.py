"""Start links: `https://t.me/BOT?start=PAYLOAD`, where the payload is `KIND-ARGUMENTS`."""

import hmac
from urllib.parse import quote

from telegram import Bot

JOIN, HAND, SETTINGS, RECORD = "join", "hand", "settings", "record"
LEARN, FORGET, NOTIFY = "learn", "forget", "notify"
TABLE, MENU, RANDOM, DAILY = "table", "menu", "random", "daily"


def start(username: str, *payload: object) -> str:
    return f"https://t.me/{username}?start={'-'.join(map(str, payload))}"


def add_to_group(username: str) -> str:
    return f"https://t.me/{username}?startgroup=play"


def share(url: str, text: str) -> str:
    """It asks the person which chat to send this to."""
    return f"https://t.me/share/url?url={quote(url, safe='')}&text={quote(text, safe='')}"


def to_message(chat: int, message: int) -> str | None:
    """Only a supergroup's messages have links. Its id is -100 and then the number in the link."""
    return f"https://t.me/c/{-chat - 10**12}/{message}" if message and chat < -(10**12) else None


def personal(bot: Bot, person: int, kind: str, subject: object) -> str:
    """A link that is good for this person alone."""
    return start(bot.username, kind, subject, signature(bot, person, kind, subject))


def subject_of(bot: Bot, person: int, kind: str, arguments: str) -> str | None:
    """What a personal link is about, or None if it was made for someone else."""
    subject, _, given = arguments.rpartition("-")
    genuine = hmac.compare_digest(given.encode(), signature(bot, person, kind, subject).encode())
    return subject if genuine else None


def signature(bot: Bot, person: int, kind: str, subject: object) -> str:
    return hmac.digest(bot.token.encode(), f"{kind}:{subject}:{person}".encode(), "sha256").hex()[:16]
