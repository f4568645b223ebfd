"""The SQLite file itself: inspecting it, claiming it for this process, and backing it up."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import mkstemp

from filelock import BaseFileLock, FileLock, Timeout

from bot.errors import Unusable
from bot.store.migrating import check_version

log = logging.getLogger(__name__)


def inspect(path: Path, *, thorough: bool = False) -> int:
    """Returns the file's schema version, without changing it or waiting for the bot."""
    try:
        with read_only(path) as file:
            tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            if thorough and file.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise Unusable(f"{path} is damaged. Restore it from a backup.")
            if not tables:
                return 0
            if "ochos_schema" not in tables:
                raise Unusable(f"{path} is some other program's database. Check DATABASE_URL.")
            (version,) = file.execute("SELECT max(version) FROM ochos_schema").fetchone()
    except sqlite3.Error as error:
        raise unusable(path, error) from None
    return check_version(version or 0)


def back_up(path: Path, copy: Path, *, replace: bool = False) -> None:
    """Makes a consistent copy while the bot runs. It appears whole, or not at all."""
    if not path.is_file():
        raise Unusable(f"There is no database at {path} to back up. Check DATABASE_URL.")
    if copy.exists() and not replace:
        raise Unusable(f"{copy} exists already, and was left alone. Choose another name.")
    if inspect(path) == 0:
        raise Unusable(f"The database {path} is empty, so there is nothing to back up.")
    draft = None
    try:
        handle, name = mkstemp(".part", copy.name, copy.parent)
        os.close(handle)
        draft = Path(name)
        with read_only(path) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")  # One file, with no companions.
        inspect(draft, thorough=True)
        draft.replace(copy)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot write {copy}: {_reason(error)}.") from None
    finally:
        if draft:
            draft.unlink(missing_ok=True)


def claim(path: Path, wait: float) -> BaseFileLock | None:
    """Locks the file, or returns None if another process still has it after `wait` seconds."""
    try:
        if path.is_dir():
            raise Unusable(f"{path} is a folder. DATABASE_URL must name a file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
        lock.acquire(timeout=wait)
        try:
            if path.exists() and inspect(path) == 0:
                log.warning(emptied(path))
            path.open("ab").close()
        except BaseException:
            lock.release()
            raise
    except Timeout:
        return None
    except OSError as error:
        raise unusable(path, error) from None
    return lock


def emptied(path: Path) -> str:
    """Ochos never leaves its file empty, so one that is has probably been cut short."""
    return (
        f"The database {path} exists but is empty, so the bot starts afresh. "
        "If it held matches, stop the bot and restore a backup."
    )


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def unusable(path: Path, error: Exception) -> Unusable:
    return Unusable(f"Cannot use the database {path}: {_reason(error)}. Check DATABASE_URL.")


def _reason(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
