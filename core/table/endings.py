"""How hands and tables end."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import structs

from core.actions import LEAVE
from core.table import credits, cup_table, outcome, rights
from core.table.denials import require_open
from core.table.events import Closed, HandWon, SeedRevealed
from core.table.results import ANONYMOUS, NOBODY, Closing, Ending, Signature
from core.table.rights import Actor
from core.table.state import Human, Play
from core.table.transition import Transition

# A cup's table that is closed for one of these has no qualifiers.
_WITHOUT_QUALIFIERS = (Ending.CUP_STOPPED, Ending.REMOVED, Ending.BY_THE_BOTS_HOST)


@dataclass(frozen=True)
class End:
    """Someone ends the table before its match is won. For a player, the hand counts as if they had left."""

    actor: Actor

    def run(self, tx: Transition) -> None:
        require_open(table := tx.table)
        rights.require_host_or_admin(self.actor, table.host)
        close(tx, self.why, self.actor.signature, quitters=filter(None, [table.human(self.actor.id)]))

    @property
    def why(self) -> Ending:
        return Ending.ENDED_BY_ADMIN if self.actor.id == ANONYMOUS else Ending.ENDED


@dataclass(frozen=True)
class Close:
    """The bot itself ends the table."""

    why: Ending

    def run(self, tx: Transition) -> None:
        require_open(tx.table)
        close(tx, self.why)


def close(tx: Transition, why: Ending, by: Signature = NOBODY, quitters: Iterable[Human] = ()) -> None:
    """`quitters` are the people who give up the hand in play by this."""
    table, closing = tx.table, Closing(why, by)
    if (play := table.play) and table.cup:
        if why not in _WITHOUT_QUALIFIERS:
            cup_table.conclude(tx, play)
            closing = Closing(Ending.CUP_TABLE)
        tx.emit(SeedRevealed(play.match))
    elif play:
        closing = _stop_play(tx, play, closing, quitters)
    table.closed, table.closing = True, closing
    tx.emit(Closed(closing.why))


def finish_hand(tx: Transition, play: Play) -> None:
    _announce_result(tx, play)
    tx.emit(SeedRevealed(play.match))
    if play.match.over:
        close(tx, Ending.WON)


def _announce_result(tx: Transition, play: Play, is_last: bool = False, ended_by: int | None = None) -> None:
    play.result = outcome.settle(tx.table, play, is_last, ended_by)
    tx.emit(HandWon(play.result, credits.credits_of(tx.table, play, play.result)))


def _stop_play(tx: Transition, play: Play, closing: Closing, quitters: Iterable[Human]) -> Closing:
    table, match, in_mid_hand = tx.table, play.match, play.match.playing
    is_by_a_person = closing.why in (Ending.ENDED, Ending.ENDED_BY_ADMIN)
    is_by_an_outsider = closing.why is Ending.BY_THE_BOTS_HOST or (
        is_by_a_person and closing.by.id not in table.players
    )
    ended_by = closing.by.id if closing.why is Ending.ENDED else None
    losers = [human.id for human in quitters if credits.forfeit(tx, play, human)]
    if len(losers) == 1 and len(table.people) > 1:  # It may leave an opponent alone, who then wins.
        table.kept_scores[losers[0]], play.void_exit = match.scores[losers[0]], None
        play.tell(*match.act(losers[0], LEAVE))
    if in_mid_hand:
        if not is_by_an_outsider and (match.hand.places or match.hand.winner is not None):
            _announce_result(tx, play, is_last=True, ended_by=ended_by)
        tx.emit(SeedRevealed(match))
    winners = play.result.winners if play.result else []
    standings = outcome.standings(table, play, winners, match.over, ended_by)
    if is_by_an_outsider:
        standings = structs.replace(standings, leaders=[])
    lost = tuple(play.quitters) if in_mid_hand else ()  # Those who left it earlier have lost it too.
    return structs.replace(closing, standings=standings, in_mid_hand=in_mid_hand, losers=lost)
