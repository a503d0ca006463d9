"""Opening tables that belong to no group: behind a link, and on an inline message."""

from msgspec import structs

from core.table import lobby
from core.table.kinds import TableKind
from core.table.results import Signature
from core.table.state import Options, Table
from telegram_bot.actions import gate, seating
from telegram_bot.actions.request import Request
from telegram_bot.games.directory import contests_of, language_of, latest_at, new_id
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.group import NO_GROUP, Choices, Group, Looks
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import Place
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork


async def open_by_link(request: Request, group: Group | None = None) -> Game:
    """`group` is where they asked, if in one. Someone whose lobby is still open is taken back to it."""
    uow, group_id = request.uow, group.id if group else None
    for game in await contests_of(uow, request.person):
        if not isinstance(game, Game) or not _is_link_lobby_of(game.table, request.person.id):
            continue
        if (await uow.get(Venue, game.venue)).group == group_id:
            await seating.join(request, game)
            return game
    venue = uow.add(Venue(new_id(uow.random), group=group_id))
    chosen = group.choices_for(request.person.hosting.get(group.id)) if group else None
    return await _open(request, venue, None, Signature(request.person.id, request.name), chosen)


async def sit_at(request: Request, id: str, place: Place | None, host: Signature | None = None) -> None:
    """At this venue's open table, or else at a new one. `host` is by default whoever asks."""
    last = await latest_at(request.uow, id)
    if last and last.is_open:
        request.is_about(last)
        await seating.join(request, last)
        return
    chosen = Choices(last.table.options, last.display.looks, 0) if last else None
    host = host or Signature(request.person.id, request.name)
    await _open(request, await request.uow.get(Venue, id), place, host, chosen, last)


def _is_link_lobby_of(table: Table, person: int) -> bool:
    return table.terms.has_link and table.in_lobby and table.host == person


async def _open(
    request: Request,
    venue: Venue,
    place: Place | None,
    host: Signature,
    chosen: Choices | None,
    last: Game | None = None,
) -> Game:
    uow, id = request.uow, new_id(request.uow.random)
    await gate.admit_at(request, venue)
    if venue.group:
        await gate.require_may_open_in(request, await uow.get(Group, venue.group))
    await gate.admit_opener(request)
    request.person.uninvited = [id for id in request.person.uninvited if id != NO_GROUP]  # They are back.
    chosen = chosen or await _own_choices(uow, host.id)
    kind = TableKind.INLINE if place else TableKind.LINK
    table = Table(id, host.id, chosen.options, host_name=host.name, kind=kind, kicked=list(venue.removed))
    display = Display(
        looks=structs.replace(chosen.looks, quiet=False), chosen_at=uow.now, no_group_hands=True
    )
    game = uow.add(Game(id, table, display, place, venue=venue.id))
    request.is_about(game)
    await request.run(game, lobby.Open(host_sits=False, last=last.table if last else None))
    await seating.join(request, game)
    return game


async def _own_choices(uow: UnitOfWork, host: int) -> Choices:
    """What they last chose for such a table."""
    earlier = (await uow.get(Person, host)).hosting.get(NO_GROUP)
    return earlier or Choices(Options(), Looks(language=await language_of(uow, host)), 0)
