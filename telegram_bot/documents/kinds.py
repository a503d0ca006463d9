"""Every kind of document, by the first part of its keys."""

from telegram_bot.documents.chat import Background, Chat
from telegram_bot.documents.format import Document
from telegram_bot.documents.game import Game, PlayedHand
from telegram_bot.documents.group import Group, Scores
from telegram_bot.documents.person import Allowance, Person, Receipt
from telegram_bot.documents.stamp import Stamp

_ALL: tuple[type[Document], ...] = (
    Allowance,
    Background,
    Chat,
    Game,
    Group,
    Person,
    PlayedHand,
    Receipt,
    Scores,
    Stamp,
)
KINDS = {kind.KIND: kind for kind in _ALL}
