"""The SQLite file itself: inspecting it, claiming it for this process, and setting it aside."""

import logging
import os
import re
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bot.errors import Unusable
from bot.rooms.pace import DAY
from bot.settings import data_folder
from bot.store.disk import OWN_FILE, OWN_FOLDER, drafting, make_private, sweep_drafts
from bot.store.migrating import check_version

log = logging.getLogger(__name__)

COMPANIONS = ("-wal", "-shm", "-journal")
_EARLIER = rf"\.(schema|replaced)-\d+({'|'.join(COMPANIONS)})?"
UNDATED = 946_684_800
"""A copy is dated in 2000, which any filesystem can store, until a sure clock gives it a time."""
TO_RESTORE = "Stop the bot, and run `ochos restore` to choose a backup."


class Damaged(Unusable):
    def __init__(self, path: Path) -> None:
        super().__init__(f"The database {path} is damaged. {TO_RESTORE}")


def inspect(path: Path, *, thorough: bool = False) -> int:
    """Returns the file's schema version, without changing it or waiting for the bot.

    A file that is missing or empty has version 0.
    """
    try:
        if is_empty(path):
            return 0
        with read_only(path) as file:
            tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            if thorough and file.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise Damaged(path)
            if not tables:
                return 0
            if "ochos_schema" not in tables:
                raise Unusable(f"{path} is some other program's database. Check DATABASE_URL.")
            (version,) = file.execute("SELECT max(version) FROM ochos_schema").fetchone()
    except (OSError, sqlite3.Error) as error:
        raise unusable(path, error) from None
    return check_version(version or 0)


def is_empty(path: Path) -> bool:
    """Says so without opening the file, because SQLite would delete an empty one's `-wal`."""
    return not (path.exists() and path.stat().st_size)


def claim(path: Path, wait: float) -> BaseFileLock | None:
    """Locks the file, or returns None if another process still has it after `wait` seconds."""
    try:
        if path.is_dir():
            raise Unusable(f"{path} is a folder. DATABASE_URL must name a file.")
        path.parent.mkdir(OWN_FOLDER, parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
        lock.acquire(timeout=wait)
    except Timeout:
        return None
    except OSError as error:
        raise unusable(path, error) from None
    return lock


def is_claimed(path: Path) -> bool:
    if lock := claim(path, wait=0):
        lock.release()
    return lock is None


def put_in_order(path: Path) -> None:
    """Clears away what a kill or a careless copy left beside a file that is claimed, not open."""
    try:
        sweep_drafts(path.parent, f"{re.escape(path.name)}({_EARLIER})?")
        if has_foreign_wal(path):
            aside = set_aside(path, ["-wal"])
            drop_companions(path)
            log.warning("%s It is now %s-wal.", foreign_wal(path), aside)
    except OSError as error:
        raise unusable(path, error) from None
    for own in (path, *(beside(path, each) for each in COMPANIONS), *earlier_copies(path)):
        make_private(own)
    if path.parent == data_folder().resolve():
        make_private(path.parent)


def create(path: Path) -> None:
    """Makes the file if it is missing, and raises `Unusable` if it cannot serve."""
    if inspect(path) == 0 and path.exists():
        log.warning(emptied(path))
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT, OWN_FILE))
    except OSError as error:
        raise unusable(path, error) from None


def has_foreign_wal(path: Path) -> bool:
    """Says whether the `-wal` has outlived its file, which is gone or has become a backup.

    A backup's header says that it has no `-wal`, but SQLite would apply one all the same. This
    must not be asked while the process has the file open: closing it drops SQLite's locks.
    """
    if is_empty(beside(path, "-wal")):
        return False
    if is_empty(path):
        return True
    with path.open("rb") as file:
        return file.read(20)[18:] == b"\1\1"


def foreign_wal(path: Path) -> str:
    return f"The -wal file beside {path} is from a database that has been deleted or replaced."


def set_aside(path: Path, endings: Iterable[str]) -> Path:
    """Copies the files with these endings to a name that is free, and returns that name."""
    aside = free_aside(path)
    for ending in endings:
        if beside(path, ending).exists():
            with drafting(beside(aside, ending)) as draft:
                shutil.copyfile(beside(path, ending), draft)
                os.utime(draft, (UNDATED, UNDATED))
    return aside


def free_aside(path: Path) -> Path:
    names = (beside(path, f".replaced-{number}") for number in count(1))
    return next(
        name for name in names if not any(beside(name, end).exists() for end in ("", *COMPANIONS))
    )


def made_at(copy: Path) -> float | None:
    """Returns the time of a copy, or None while it is undated."""
    at = copy.stat().st_mtime
    return at if at > UNDATED + DAY else None


def drop_companions(path: Path, endings: Iterable[str] = COMPANIONS) -> None:
    for ending in endings:
        beside(path, ending).unlink(missing_ok=True)


def earlier_copies(path: Path) -> list[Path]:
    """Lists the copies from before an upgrade or a restore, with their companions."""
    own = re.compile(re.escape(path.name) + _EARLIER)
    return sorted(file for file in path.parent.glob("*") if own.fullmatch(file.name))


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def emptied(path: Path) -> str:
    """Ochos never leaves its file empty, so one that is has probably been cut short."""
    return (
        f"The database {path} exists but is empty, so the bot starts afresh. "
        "If it held matches, stop the bot and restore a backup."
    )


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def is_damage(error: BaseException) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")


def unusable(path: Path, error: BaseException) -> Unusable:
    if is_damage(error):
        return Damaged(path)
    advice = "Check DATABASE_URL."
    if getattr(error, "sqlite_errorname", "") == "SQLITE_NOTADB":
        advice = "Check DATABASE_URL, or run `ochos restore` to choose a backup."
    return Unusable(f"Cannot use the database {path}: {reason(error)}. {advice}")


def reason(error: BaseException) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
