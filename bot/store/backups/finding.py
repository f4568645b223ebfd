"""The backups that a database could be restored from, and what each holds."""

import os
import re
import sqlite3
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from bot.errors import Unusable
from bot.settings import default_backups
from bot.store.backups.lineage import LINEAGE, SOURCE, Lineage
from bot.store.sqlite_file import (
    COMPANIONS,
    earlier_copies,
    has_foreign_wal,
    inspect,
    is_empty,
    made_at,
    read_only,
    unusable,
)

DAILY = re.compile(r"(.*)-daily-(\d{4}-\d\d-\d\d)(-\d+)?\.db")
_MATCHES = (
    "SELECT count(*) FROM (SELECT room FROM results "
    "UNION SELECT id FROM rooms WHERE EXISTS (SELECT 1 FROM moves WHERE room = id))"
)


class Backup(NamedTuple):
    file: Path
    day: date | None
    """The UTC day on which it was made, or None until the bot has dated it."""
    lineage: Lineage | None = None
    readable: bool = True
    elsewhere: str | None = None
    """The path of its database, if that was another and is gone. It may be this one, moved."""


def dailies(path: Path, folder: Path) -> list[Backup]:
    """Lists a folder's daily backups, oldest first, but for those of another database in use."""
    found = []
    for file in folder.glob("*.db"):
        if not (named := DAILY.fullmatch(file.name)):
            continue
        try:
            day, notes = date.fromisoformat(named[2]), _notes(file)
            lineage = Lineage.model_validate_json(notes[LINEAGE]) if LINEAGE in notes else None
            backup = Backup(file, day, lineage)
        except (OSError, sqlite3.Error, ValueError):
            notes, backup = {}, Backup(file, None, readable=False)
        source = notes.get(SOURCE)
        if Path(source) == path.resolve() if source else named[1] == path.stem:
            found.append(backup)
        elif source and not os.path.lexists(source):
            found.append(backup._replace(elsewhere=source))
    return sorted(found, key=lambda each: (each.day or date.min, each.file.stat().st_mtime))


def all_backups(path: Path, folder: Path | None) -> list[Backup]:
    """Lists the copies from before an upgrade or a restore, and then the daily backups."""
    copies = [
        Backup(file, _day_of(file))
        for file in earlier_copies(path.resolve())
        if not file.name.endswith(COMPANIONS)
    ]
    folders = dict.fromkeys(each.resolve() for each in (default_backups(path), folder) if each)
    return copies + [backup for each in folders for backup in dailies(path, each)]


def matches_in(file: Path) -> int | None:
    """Counts the matches that were dealt, finished or not. None if the file cannot be read."""
    try:
        if is_empty(file):
            return 0
        with read_only(file) as opened:
            return int(opened.execute(_MATCHES).fetchone()[0])
    except (OSError, sqlite3.Error):
        return None


def check_not_lost(path: Path, folder: Path | None) -> None:
    """Raises `Unusable` if the database is missing or empty, and a backup may hold its matches."""
    try:
        if path.is_dir():
            return
        if not is_empty(path) and (has_foreign_wal(path.resolve()) or inspect(path)):
            return
        lost = any(matches_in(backup.file) != 0 for backup in all_backups(path, folder))
    except OSError as error:
        raise unusable(path, error) from None
    if lost:
        raise Unusable(
            f"The database {path} is {'empty' if path.exists() else 'missing'}, but it has backups "
            "that hold matches. Run `ochos restore` to bring one back, or `ochos run --afresh` "
            "to start with none."
        )


def _notes(file: Path) -> dict[str, str]:
    with read_only(file) as opened:
        sql = "SELECT name, note FROM notes WHERE name IN (?, ?)"
        return dict(opened.execute(sql, (LINEAGE, SOURCE)))


def _day_of(file: Path) -> date | None:
    return datetime.fromtimestamp(at, UTC).date() if (at := made_at(file)) else None
