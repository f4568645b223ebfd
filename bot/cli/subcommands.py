"""The `ochos` command. A subcommand imports its own heavy parts, so that others start fast."""

import asyncio
import io
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bot.cli.arena import arena
from bot.cli.play import play
from bot.cli.replay import replay
from bot.errors import Unusable
from bot.settings import BadSetting, Settings


class _Subcommands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """A problem that the host can mend is told in one line, with no traceback."""
        try:
            return super().invoke(ctx)
        except (BadSetting, Unusable) as error:
            typer.echo(str(error), err=True)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Subcommands,
    help="Ocho and Ochos Locos, two shedding games for Discord.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,  # They print local variables, and one is the token.
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"ochos {version('ochos')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


@app.command()
def init() -> None:
    """Ask for the bot's token, save it in a new .env, and print the invite link."""
    from bot.cli.init import set_up

    set_up(Path(".env"))


@app.command()
def run(
    or_demo: Annotated[bool, typer.Option(hidden=True)] = False,
    set_aside: Annotated[
        bool, typer.Option("--set-aside", help="Start although many stored rooms cannot be read.")
    ] = False,
    afresh: Annotated[
        bool, typer.Option("--afresh", help="Start a new database although a lost one has backups.")
    ] = False,
    diskless: Annotated[
        bool,
        typer.Option(
            "--diskless", help="Refuse to run without DATABASE_URL, as the Procfile does."
        ),
    ] = False,
) -> None:
    """Run the bot, until its window is closed."""
    settings = _settings()
    try:
        settings.required_token()
    except BadSetting as missing:
        if not or_demo:
            raise
        typer.echo(f"{missing}\nMeanwhile, here is the demo.\n")
        return demo()
    if diskless:
        settings.require_database_url()
    from bot.cli.run import run_bot

    return run_bot(settings, set_aside=set_aside, afresh=afresh)


@app.command()
def service(
    remove: Annotated[
        bool, typer.Option("--remove", help="Stop the service, and remove it. The data stays.")
    ] = False,
) -> None:
    """Keep the bot running in the background, through logging out and rebooting (Linux)."""
    from bot.cli.service import install, uninstall

    uninstall() if remove else install(_settings())


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
) -> None:
    """Play the same bot in a browser, on a simulated server, offline and with no token."""
    try:
        from bot.demo import run_demo
    except ModuleNotFoundError as error:
        typer.echo(f"The demo needs an extra ({error}): pip install 'ochos[demo]'", err=True)
        raise typer.Exit(1) from None
    from bot.cli.wiring import wired_client

    run_demo(port, wired_client)


app.command()(play)


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            max=2**64 - 1,
            help="Also post, edit and delete a table in this channel.",
        ),
    ] = None,
) -> None:
    """Check the token, the database and permissions, and print the invite link."""
    from bot.cli.doctor import examine

    if not asyncio.run(examine(_settings(), typer.echo, channel)):
        raise typer.Exit(1)


app.command()(replay)
app.command()(arena)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")]) -> None:
    """Write a consistent copy of the SQLite database. The bot may be running."""
    from bot.store.backups.writing import back_up_by_hand

    database = _settings().database
    if not isinstance(database, Path):
        raise BadSetting("DATABASE_URL is PostgreSQL. Back it up with pg_dump.")
    back_up_by_hand(database, file)
    typer.echo(f"Backed up {database} to {file}")


@app.command()
def restore(
    file: Annotated[Path | None, typer.Argument(help="The backup to put in place.")] = None,
) -> None:
    """List the backups, or put one in place of the SQLite database, which is set aside."""
    from bot.cli.restore import bring_back, list_backups

    settings = _settings()
    if not isinstance(settings.database, Path):
        raise BadSetting("DATABASE_URL is PostgreSQL. Restore it with pg_restore.")
    if file:
        bring_back(file, settings.database, settings.backups)
    else:
        list_backups(settings.database, settings.backups)


@app.command()
def import_sqlite(file: Annotated[Path, typer.Argument(help="The bot's SQLite file.")]) -> None:
    """Copy a SQLite database into the empty PostgreSQL one at DATABASE_URL, and check the copy."""
    from bot.store.copying import copy

    database = _settings().database
    if isinstance(database, Path):
        raise BadSetting("Set DATABASE_URL to the PostgreSQL database to copy into.")
    counts = asyncio.run(copy(file, database))
    typer.echo("Copied and checked: " + ", ".join(f"{n} {table}" for table, n in counts.items()))


def _settings() -> Settings:
    settings = Settings.load()
    for warning in settings.warnings:
        typer.echo(warning, err=True)
    return settings


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows console, or a pipe, may be unable to encode a player's name.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="ochos")
