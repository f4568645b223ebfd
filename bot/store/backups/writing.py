"""Writes a checked copy of a SQLite file."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import Unusable
from bot.store.backups.lineage import SOURCE
from bot.store.disk import drafting
from bot.store.migrating import MIGRATIONS
from bot.store.sqlite_file import (
    UNDATED,
    Damaged,
    beside,
    foreign_wal,
    has_foreign_wal,
    inspect,
    is_damage,
    read_only,
    reason,
)

log = logging.getLogger(__name__)

DAYS_TO_GO_BACK = 30


def back_up(path: Path, copy: Path, at: float | None = None) -> None:
    """Makes a consistent copy, even while the bot runs, dated `at` or else by the host's clock."""
    _check_worth_copying(path)
    with drafted_copy(path, copy) as draft:
        if at is not None:
            os.utime(draft, (at, at))


def back_up_by_hand(path: Path, copy: Path) -> None:
    if os.path.lexists(copy):
        raise Unusable(f"{copy} exists already, and was left alone. Choose another name.")
    if os.access(path, os.R_OK) and has_foreign_wal(path.resolve()):
        raise Unusable(f"{foreign_wal(path)} Start the bot once, which sets it aside.")
    back_up(path, copy)


def copy_if_outdated(path: Path) -> None:
    """Raises `Unusable` if the file is about to be migrated, and cannot be copied first."""
    if not 0 < (version := inspect(path)) < len(MIGRATIONS):
        return
    copy = beside(path.resolve(), f".schema-{version}")
    try:
        # An earlier copy is from before the host went back, so it lacks what was played since.
        back_up(path, copy, UNDATED)
    except Unusable as error:
        raise Unusable(
            f"{error} The database needs a copy first, so it was not upgraded."
        ) from None
    log.info(
        "Kept a checked copy for %d days. To go back: stop the bot, run `ochos restore %s`, "
        "and then install the earlier release",
        *(DAYS_TO_GO_BACK, copy),
    )


@contextmanager
def drafted_copy(path: Path, copy: Path) -> Iterator[Path]:
    """Gives a checked draft, which becomes `copy` if the block ends well. Raises `Unusable`."""
    try:
        with drafting(copy) as draft:
            with read_only(path) as source, closing(sqlite3.connect(draft)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")  # One file, with no companions.
                if target.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise Damaged(path)
                with target:
                    target.execute(
                        "REPLACE INTO notes VALUES (?, ?)", (SOURCE, str(path.resolve()))
                    )
            yield draft
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            raise Damaged(path) from None
        raise Unusable(f"Cannot write {copy}: {reason(error)}.") from None


def _check_worth_copying(path: Path) -> None:
    if not path.is_file():
        raise Unusable(f"There is no database at {path} to back up. Check DATABASE_URL.")
    if inspect(path) == 0:
        raise Unusable(f"The database {path} is empty, so there is nothing to back up.")
