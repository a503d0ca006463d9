"""Every kind of document, and which one a key holds."""

from telegram_bot.storage.documents.chat import Budget, Chat, Cover, GroupHand
from telegram_bot.storage.documents.daily import DaysScores, DaysSecret, Try
from telegram_bot.storage.documents.damaged import Damaged
from telegram_bot.storage.documents.format import Document
from telegram_bot.storage.documents.game import PlayedHand, Subject
from telegram_bot.storage.documents.group import Group, Rivals, Scores
from telegram_bot.storage.documents.host import Blocked, Maintenance, OpenTables, Usage
from telegram_bot.storage.documents.page import Change, Pages
from telegram_bot.storage.documents.person import Allowance, Person, Receipt
from telegram_bot.storage.documents.stamp import Stamp
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.documents.venue import Venue, WaitingStrangers

KINDS: tuple[type[Document], ...] = (
    *(Allowance, Budget, Chat, Damaged, Group, GroupHand, Subject),
    *(Person, PlayedHand, Receipt, Scores, Stamp, Uptime),
    *(Blocked, Maintenance, OpenTables, Usage, Change, Pages),
    *(Cover, Venue, WaitingStrangers),
    *(DaysScores, DaysSecret, Rivals, Try),
)
_BY_PREFIX = {kind.KIND: kind for kind in KINDS}


def kind_of(key: str) -> type[Document] | None:
    return _BY_PREFIX.get(key.partition(":")[0])
