"""`ochos restore`: lists the backups, or puts one in the database's place."""

import os
import shlex
from datetime import date
from pathlib import Path

import typer

from bot.cli.program import program
from bot.errors import Unusable
from bot.store.backups.finding import all_backups, matches_in
from bot.store.backups.restoring import restore
from bot.store.backups.writing import DAYS_TO_GO_BACK


def list_backups(database: Path, folder: Path | None) -> None:
    if not (backups := all_backups(database, folder)):
        afresh = " To begin again with no matches, move that file away." * database.exists()
        raise Unusable(
            f"There is no backup of {database}. If one is elsewhere, give its path.{afresh}"
        )
    held = {backup: matches_in(backup.file) for backup in backups}
    typer.echo(f"Backups of {database}, by their days in UTC:")
    for backup, matches in held.items():
        source = f"  (of {backup.elsewhere})" if backup.elsewhere else ""
        typer.echo(
            f"  {backup.day or 'undated'!s:10}  {_matches(matches):>14}  {backup.file}{source}"
        )
    if useful := [backup for backup in reversed(backups) if held[backup]]:
        fullest = max(
            useful, key=lambda each: (not each.elsewhere, held[each], each.day or date.max)
        )
        typer.echo(
            f"To bring back the fullest: {program()} restore {shlex.quote(str(fullest.file))}"
        )


def bring_back(file: Path, database: Path, folder: Path | None) -> None:
    """`file` may be just the name of a backup that is listed."""
    if not os.path.lexists(file):
        listed = (backup.file for backup in all_backups(database, folder))
        file = next((each for each in listed if each.name == str(file)), file)
    aside = restore(file, database)
    typer.echo(f"Restored {file}, which holds {_matches(matches_in(database))}, as {database}")
    if aside:
        typer.echo(f"What was there is kept for {DAYS_TO_GO_BACK} days as {aside}")


def _matches(count: int | None) -> str:
    return "unreadable" if count is None else f"{count} {'match' if count == 1 else 'matches'}"
