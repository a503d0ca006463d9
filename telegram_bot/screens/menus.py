"""The short messages: a sentence or two, and perhaps a row of buttons."""

from core.actions import LEAVE
from locales import Words
from telegram_bot import links
from telegram_bot.documents.game import Game, Player
from telegram_bot.screens.names import names_of, shown, title_of
from telegram_bot.screens.result import onward
from telegram_bot.screens.screen import Screen, button, in_rows, screen


def sentence(t: Words, message: str, /, **arguments: str | int) -> Screen:
    return screen(t, [t(message, **arguments)])


def welcome(t: Words) -> Screen:
    return _offer_a_table(t, "welcome")


def unmask(t: Words) -> Screen:
    """An anonymous admin's tap, unlike their message, tells who they are."""
    return _offer_a_table(t, "new-masked")


def between_hands(t: Words, game: Game, private: bool) -> Screen:
    return screen(t, [t("table-between-hands")], onward(t, game, private))


def which_table(t: Words, games: list[Game]) -> Screen:
    return screen(
        t, [t("leave-which")], [[button(t, title_of(t, g), g.id, g.step, LEAVE)] for g in games[-20:]]
    )


def whom_to_kick(t: Words, game: Game) -> Screen:
    names = names_of(t, game)
    keys = [
        button(t, names[player.id], game.id, game.step, f"kick/{player.id}") for player in game.present[:30]
    ]
    return screen(t, [t("kick-whom")], in_rows(keys, 2))


def you_were_kicked(t: Words, game: Game) -> Screen:
    return sentence(t, "you-were-kicked", title=title_of(t, game))


def group_is_muted(t: Words, game: Game) -> Screen:
    return sentence(t, "group-is-muted", title=title_of(t, game))


def mention(t: Words, game: Game, player: Player, bot: str) -> Screen:
    return _call_back(t, game, player, bot, "mention")


def out_of_reach(t: Words, game: Game, player: Player, bot: str) -> Screen:
    return _call_back(t, game, player, bot, "out-of-reach" if game.match else "out-of-reach-lobby")


def invitation(t: Words, game: Game, link: str) -> Screen:
    text = t("invitation", name=shown(t, game.host_name), title=title_of(t, game))
    return screen(t, [text], [[button(t, t("button-join"), url=link, style="primary")]])


def notify_on(t: Words, name: str, command: str, link: str | None) -> Screen:
    if link:
        return in_private(t, "notify-needs-start", link, name=name)
    return sentence(t, "notify-on", name=name, command=command)


def in_private(t: Words, message: str, link: str, /, **arguments: str) -> Screen:
    return screen(t, [t(message, **arguments)], [[button(t, t("button-to-private"), url=link)]])


def forget_confirmation(t: Words, person: int) -> Screen:
    yes = button(t, t("button-forget-yes"), person, 0, "forget/yes", style="danger")
    return screen(t, [t("forget")], [[yes, button(t, t("button-forget-no"), person, 0, "forget/no")]])


def _offer_a_table(t: Words, message: str) -> Screen:
    return screen(t, [t(message)], [[button(t, t("button-new"), "", 0, "new", style="primary")]])


def _call_back(t: Words, game: Game, player: Player, bot: str, message: str) -> Screen:
    name = f'<a href="tg://user?id={player.id}">{names_of(t, game)[player.id]}</a>'
    link = links.start(bot, links.HAND, game.id)
    return screen(
        t, [t(message, name=name)], [[button(t, t("button-my-cards"), url=link)]] if game.match else []
    )
