"""Who may do what, at a table, in a cup and in a group. Front ends only find out who is asking."""

from typing import NamedTuple

from core.table.denials import Denial, Denied, require_human, require_lobby
from core.table.results import ANONYMOUS, Signature
from core.table.state import Table

HOST_IS_AWAY_AFTER = 2 * 60


class Actor(NamedTuple):
    """Who gives a command."""

    id: int = ANONYMOUS
    name: str = ""
    is_admin: bool = False  # of the group that the command is about

    @property
    def signature(self) -> Signature:
        return Signature(self.id, self.name)


def require_admin(actor: Actor, otherwise: Denial = Denial.ADMINS_ONLY) -> None:
    if not actor.is_admin:
        raise Denied(otherwise)


def require_host_or_admin(actor: Actor, host: int | None) -> None:
    """To kick, to end, and to remove a computer."""
    if actor.id != host:
        require_admin(actor, Denial.ADMINS_ONLY if host is None else Denial.HOST_OR_ADMIN_ONLY)


def require_host_or_seated(person: int, table: Table) -> None:
    """To add a computer, and to call the regulars."""
    if person != table.host:
        require_human(table, person)


def require_may_open(actor: Actor, admins_only: bool) -> None:
    if admins_only:
        require_admin(actor, Denial.ADMINS_OPEN)


def require_may_set_up(actor: Actor, host: int | None, locked: bool) -> None:
    """A lobby's settings are its host's to change, unless the group's admins have locked them."""
    if locked or actor.id != host:
        require_admin(actor, Denial.SETTINGS_LOCKED if locked else Denial.SETTINGS_NOT_YOURS)


def require_may_deal(actor: Actor, table: Table, now: float) -> None:
    """An admin, the seated host, or anyone seated once the host has been away for a while."""
    lobby = require_lobby(table)
    if actor.is_admin:
        return
    require_human(table, actor.id)
    if table.terms.among_strangers:
        raise Denied(Denial.DEALS_BY_ITSELF)
    patience = table.options.timer if table.options.is_slow else HOST_IS_AWAY_AFTER
    if actor.id != table.host and now - lobby.host_seen_at < patience:
        raise Denied(Denial.HOST_DEALS, minutes=patience // 60, hours=patience // 3600)


def may_pause_without_a_vote(actor: Actor, table: Table) -> bool:
    return actor.is_admin or actor.id == table.host
