"""`ochos restore`: lists the backups, or puts one in the database's place."""

import shlex
from pathlib import Path

import typer

from bot.cli.program import program
from bot.errors import Unusable
from bot.store.backups.finding import all_backups, matches_in
from bot.store.backups.restoring import restore
from bot.store.backups.writing import DAYS_TO_GO_BACK


def list_backups(database: Path, folder: Path | None) -> None:
    if not (backups := all_backups(database, folder)):
        raise Unusable(f"There is no backup of {database}. If one is elsewhere, give its path.")
    held = {backup.file: matches_in(backup.file) for backup in backups}
    typer.echo(f"Backups of {database}, by their days in UTC:")
    for file, day, *_ in backups:
        typer.echo(f"  {day or 'undated'!s:10}  {_matches(held[file]):>14}  {file}")
    if useful := [file for file, matches in held.items() if matches]:
        typer.echo(f"To bring one back: {program()} restore {shlex.quote(str(useful[-1]))}")


def bring_back(file: Path, database: Path, folder: Path | None) -> None:
    """`file` may be just the name of a backup that is listed."""
    if not file.exists():
        listed = (backup.file for backup in all_backups(database, folder))
        file = next((each for each in listed if each.name == str(file)), file)
    aside = restore(file, database)
    typer.echo(f"Restored {file}, which holds {_matches(matches_in(database))}, as {database}")
    if aside:
        typer.echo(f"What was there is kept for {DAYS_TO_GO_BACK} days as {aside}")


def _matches(count: int | None) -> str:
    return "unreadable" if count is None else f"{count} {'match' if count == 1 else 'matches'}"
