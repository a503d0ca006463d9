"""The `unobaz` command."""

import json
import logging
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from core.record import BadRecord
from locales import DEFAULT, LANGUAGES, Words, words
from telegram_bot import app
from telegram_bot.commands import backup as backups
from telegram_bot.commands import controls, doctor_chat, overview
from telegram_bot.commands import doctor as checks
from telegram_bot.commands import replay as replays
from telegram_bot.commands.process import (
    collect_garbage_less_often,
    fail,
    load_settings,
    move_data,
    run_to_the_end,
    until_stopped,
    with_database,
)
from telegram_bot.commands.stores import Use
from telegram_bot.monitoring import logs
from telegram_bot.settings import NO_TOKEN

Language = Annotated[str, typer.Option("--lang", help=f"One of: {', '.join(LANGUAGES)}.")]
Force = Annotated[bool, typer.Option("--force", help="Replace what is there.")]
File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
Id = Annotated[str, typer.Argument(metavar="ID")]
_TAKES_A_MINUS = {"ignore_unknown_options": True}

cli = typer.Typer(
    help="UNO for Persian-speaking Telegram groups.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"unobaz {version('unobaz')}")
        raise typer.Exit


@cli.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    pass


@cli.command()
def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, run the demo.")] = False,
) -> None:
    """Run the bot: by webhook if WEBHOOK_URL is set, else by polling."""
    settings = load_settings()
    if not settings.bot_token and or_demo:
        typer.echo(f"{NO_TOKEN}\nRunning the demo instead.")
        demo(settings.port)
    elif not settings.bot_token:
        fail(NO_TOKEN)
    else:
        collect_garbage_less_often()
        until_stopped(partial(app.serve, settings), settings)


@cli.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8080,
    lang: Language = DEFAULT,
) -> None:
    """Play in a browser against a local Telegram. Needs no token and no network."""
    from telegram_bot.commands import demo as playground  # A real bot's workers needn't load the simulator.

    logs.set_up([], logging.WARNING)
    until_stopped(
        partial(playground.run, _words(lang), port, lambda url: typer.echo(f"Open {url} (Ctrl+C stops it)"))
    )


@cli.command()
def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each record.")] = False,
    hint: Annotated[
        bool, typer.Option("--hint", help="Add the computer's move for the seat on turn.")
    ] = False,
    lang: Language = DEFAULT,
) -> None:
    """Play records through the engine, check their seeds, and tell the hands."""
    t, failed = _words(lang), False
    for path in files:
        try:
            record, played = replays.load(path)
        except BadRecord as error:
            typer.echo(f"{path}: {error}", err=True)
            failed = True
            continue
        typer.echo(
            json.dumps(replays.outcome(played, hint))
            if as_json
            else replays.retold(t, record, played, hint) + "\n"
        )
    raise typer.Exit(2 if failed else 0)


@cli.command()
def doctor(
    chat: Annotated[
        int | None, typer.Option(metavar="ID", help="Instead, try each kind of message in this chat.")
    ] = None,
) -> None:
    """Check the token, the way to Telegram, the webhook and the store. Exits 1 if it finds a fault."""
    settings = load_settings(warns=chat is not None)
    findings = checks.examine(settings) if chat is None else doctor_chat.examine(settings, chat)

    async def examine() -> bool:
        healthy = True
        async for grade, subject, text in findings:
            typer.echo(logs.redacted(f"{grade:<6}{subject}: {text}", settings.secrets))
            healthy &= grade != checks.FAULT
        return healthy

    raise typer.Exit(0 if run_to_the_end(examine(), settings) else 1)


@cli.command()
def backup(file: File, force: Force = False) -> None:
    """Write all data to a file, games in progress included. `-` is standard output."""
    count = move_data(Use.READ, backups.backup, file, force)
    typer.echo(f"Saved {count} items to {file}", err=file == backups.STREAM)


@cli.command()
def restore(file: File, force: Force = False) -> None:
    """Load a backup into the store. Stop the bot first. `-` is standard input."""
    typer.echo(f"Restored {move_data(Use.CREATE, backups.restore, file, force)} items from {file}")


@cli.command()
def status(as_json: Annotated[bool, typer.Option("--json", help="As one JSON object.")] = False) -> None:
    """Count the open tables, their groups and players, and the last 30 days' play."""
    found = with_database(Use.READ, lambda db, _: overview.status(db))
    typer.echo(json.dumps(found) if as_json else overview.status_in_words(found))


@cli.command(context_settings=_TAKES_A_MINUS)
def games(text: Annotated[str, typer.Argument(metavar="[TEXT]")] = "") -> None:
    """List the open tables, or those whose group's title or id holds this text."""
    typer.echo("\n".join(with_database(Use.READ, lambda db, _: overview.games(db, text))) or "No open table")


@cli.command(context_settings=_TAKES_A_MINUS)
def groups(text: Annotated[str, typer.Argument(metavar="[TEXT]")] = "") -> None:
    """List the groups with their last day of play, or those whose title or id holds this text."""
    typer.echo("\n".join(with_database(Use.READ, lambda db, _: overview.groups(db, text))) or "No group")


@cli.command()
def blocks() -> None:
    """List the people and groups that are shut out."""
    typer.echo("\n".join(with_database(Use.READ, lambda db, _: overview.blocks(db))) or "No block")


@cli.command()
def close(game: Annotated[str, typer.Argument(metavar="GAME")]) -> None:
    """End a table, and tell its players."""
    typer.echo(
        with_database(Use.STEER, lambda db, runner: db.transact(partial(controls.close, runner, game)))
    )


@cli.command(context_settings=_TAKES_A_MINUS)
def block(id: Id) -> None:
    """Shut out a person or, with a negative id, a group."""
    typer.echo(with_database(Use.STEER, lambda db, runner: db.transact(partial(controls.block, runner, id))))


@cli.command(context_settings=_TAKES_A_MINUS)
def unblock(id: Id) -> None:
    """Lift a block."""
    typer.echo(with_database(Use.STEER, lambda db, _: db.transact(partial(controls.unblock, id))))


@cli.command(context_settings=_TAKES_A_MINUS)
def announce(
    text: Annotated[str, typer.Argument(metavar="TEXT")],
    recent: Annotated[
        bool, typer.Option("--recent", help="Also to the groups that played in the last 30 days.")
    ] = False,
) -> None:
    """Send plain text to every chat with an open table."""
    typer.echo(with_database(Use.STEER, lambda db, _: controls.announce(text, db, recent)))


@cli.command()
def maintenance(state: Annotated[str, typer.Argument(metavar="on|off")]) -> None:
    """While it is on, games can finish and no new one opens."""
    typer.echo(with_database(Use.STEER, lambda db, _: db.transact(partial(controls.maintenance, state))))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # Persian must print whatever the locale.
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    cli()


def _words(language: str) -> Words:
    if language not in LANGUAGES:
        fail(f"--lang: there is no language {language!r}; there are {', '.join(LANGUAGES)}")
    return words(language)
