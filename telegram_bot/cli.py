"""The `unobaz` command."""

import asyncio
import json
import logging
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

import typer
from telegram.error import BadRequest, InvalidToken

from core.record import BadRecord
from locales import DEFAULT, LANGUAGES, Words, words
from telegram_bot import app
from telegram_bot import settings as configuration
from telegram_bot.commands import backup as backups
from telegram_bot.commands import controls, doctor_chat, overview
from telegram_bot.commands import doctor as checks
from telegram_bot.commands import replay as replays
from telegram_bot.games.cups import Cups
from telegram_bot.monitoring import logs
from telegram_bot.settings import NO_TOKEN, BadSettings, Settings
from telegram_bot.storage.documents.stamp import check_format
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

T = TypeVar("T")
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
    settings = _settings()
    if not settings.bot_token and or_demo:
        typer.echo(f"{NO_TOKEN}\nRunning the demo instead.")
        demo(settings.port)
    elif not settings.bot_token:
        _fail(NO_TOKEN)
    else:
        _until_stopped(partial(app.serve, settings), settings)


@cli.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8080,
    lang: Language = DEFAULT,
) -> None:
    """Play in a browser against a local Telegram. Needs no token and no network."""
    from telegram_bot.commands import demo as playground  # A real bot's workers needn't load the simulator.

    logs.set_up([], logging.WARNING)
    _until_stopped(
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
    settings = _settings(warns=chat is not None)
    findings = checks.examine(settings) if chat is None else doctor_chat.examine(settings, chat)

    async def examine() -> bool:
        healthy = True
        async for grade, subject, text in findings:
            typer.echo(logs.redacted(f"{grade:<6}{subject}: {text}", settings.secrets))
            healthy &= grade != checks.FAULT
        return healthy

    raise typer.Exit(0 if _run(examine(), settings) else 1)


@cli.command()
def backup(file: File, force: Force = False) -> None:
    """Write all data to a file, games in progress included. `-` is standard output."""
    count = _move_data(backups.backup, file, force)
    typer.echo(f"Saved {count} items to {file}", err=file == backups.STREAM)


@cli.command()
def restore(file: File, force: Force = False) -> None:
    """Load a backup into the store. Stop the bot first. `-` is standard input."""
    typer.echo(f"Restored {_move_data(backups.restore, file, force)} items from {file}")


@cli.command()
def status(as_json: Annotated[bool, typer.Option("--json", help="As one JSON object.")] = False) -> None:
    """Count the open tables, their groups and players, and the last 30 days' play."""
    found = _with_database(lambda db, _: overview.status(db))
    typer.echo(json.dumps(found) if as_json else overview.status_in_words(found))


@cli.command(context_settings=_TAKES_A_MINUS)
def games(text: Annotated[str, typer.Argument(metavar="[TEXT]")] = "") -> None:
    """List the open tables, or those whose group's title or id holds this text."""
    typer.echo("\n".join(_with_database(lambda db, _: overview.games(db, text))) or "No open table")


@cli.command()
def close(game: Annotated[str, typer.Argument(metavar="GAME")]) -> None:
    """End a table, and tell its players."""
    typer.echo(_with_database(lambda db, cups: db.transact(partial(controls.close, cups, game))))


@cli.command(context_settings=_TAKES_A_MINUS)
def block(id: Id) -> None:
    """Shut out a person or, with a negative id, a group."""
    typer.echo(_with_database(lambda db, cups: db.transact(partial(controls.block, cups, id))))


@cli.command(context_settings=_TAKES_A_MINUS)
def unblock(id: Id) -> None:
    """Lift a block."""
    typer.echo(_with_database(lambda db, _: db.transact(partial(controls.unblock, id))))


@cli.command(context_settings=_TAKES_A_MINUS)
def announce(text: Annotated[str, typer.Argument(metavar="TEXT")]) -> None:
    """Send plain text to every chat with an open table."""
    typer.echo(_with_database(lambda db, _: controls.announce(text, db)))


@cli.command()
def maintenance(state: Annotated[str, typer.Argument(metavar="on|off")]) -> None:
    """While it is on, games can finish and no new one opens."""
    typer.echo(_with_database(lambda db, _: db.transact(partial(controls.maintenance, state))))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):  # Persian must print whatever the locale.
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    cli()


def _settings(warns: bool = True) -> Settings:
    try:
        settings = configuration.load()
    except BadSettings as error:
        _fail(str(error))
    logs.set_up(settings.secrets)
    for miss in configuration.near_misses() if warns else ():
        typer.echo(miss, err=True)
    return settings


def _move_data(move: Callable[..., Coroutine[Any, Any, int]], file: Path, force: bool) -> int:
    settings = _settings()

    def progress(done: int, total: int | None) -> None:
        if done % 1000 == 0 or done == total:
            typer.echo(f"{done} of {total} items" if total else f"{done} items", err=True)

    async def with_store() -> int:
        store = app.open_store(settings)
        try:
            return await move(store, file, force, progress)
        finally:
            await store.close()

    try:
        return _run(with_store(), settings)
    except backups.BadBackup as error:
        _fail(f"{file}: {error}")


def _with_database(work: Callable[[Database, Cups], Awaitable[T]]) -> T:
    settings = _settings()

    async def run_it() -> T:
        db = Database(app.open_store(settings))
        try:
            await check_format(db.store)
            db.clock.catch_up((await UnitOfWork(db).get(Uptime, Uptime().id)).heard_at)
            return await work(db, app.make_cups(settings, db))
        finally:
            await db.store.close()

    try:
        return _run(run_it(), settings)
    except controls.BadArgument as error:
        _fail(str(error))


def _words(language: str) -> Words:
    if language not in LANGUAGES:
        _fail(f"--lang: there is no language {language!r}; there are {', '.join(LANGUAGES)}")
    return words(language)


def _until_stopped(
    service: Callable[[asyncio.Event], Coroutine[Any, Any, None]], settings: Settings | None = None
) -> None:
    async def with_signals() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await service(stop)

    _run(with_signals(), settings)


def _run(work: Coroutine[Any, Any, T], settings: Settings | None) -> T:
    """Failures that the host can mend end in one line."""
    try:
        if sys.platform == "win32":
            return asyncio.run(work)
        import uvloop

        return uvloop.run(work)
    except Exception as failure:
        error: BaseException = failure
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, InvalidToken):
            _fail("BOT_TOKEN: Telegram does not accept it; get the current one from @BotFather (/token)")
        if not isinstance(error, BadRequest | StoreDown | OSError):
            raise
        cause = f"WEBHOOK_URL: Telegram refuses it: {error}" if isinstance(error, BadRequest) else str(error)
        _fail(
            logs.redacted(cause, settings.secrets if settings else []),
            2 if isinstance(error, BadRequest) else 1,
        )


def _fail(message: str, code: int = 2) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(code)
