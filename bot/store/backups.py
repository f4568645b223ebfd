"""The copies of a SQLite file that Ochos makes by itself, and how long each kind lives."""

import glob
import logging
import re
import time
from datetime import date
from pathlib import Path

from bot.errors import Unusable
from bot.store.migrating import MIGRATIONS
from bot.store.sqlite_file import back_up, inspect

log = logging.getLogger(__name__)

DAILIES_KEPT = 7
DAYS_TO_GO_BACK = 30


def copy_if_outdated(path: Path) -> None:
    """Raises `Unusable` if the file is about to be migrated, and cannot be copied first."""
    if not 0 < (version := inspect(path)) < len(MIGRATIONS):
        return
    copy = path.with_name(f"{path.name}.schema-{version}")
    try:
        # An earlier copy is from before the host went back, so it lacks what was played since.
        back_up(path, copy, replace=True)
    except Unusable as error:
        raise Unusable(
            f"{error} The database needs a copy first, so it was not upgraded."
        ) from None
    log.info(
        "Kept a checked copy at %s for %d days. To go back: stop the bot, delete any -wal and -shm "
        "files beside %s, move the copy over it, and install the earlier release",
        *(copy, DAYS_TO_GO_BACK, path),
    )


def drop_old_copies(path: Path) -> None:
    """A copy holds people who have since asked to be forgotten, so none is kept for ever."""
    own = re.compile(rf"{re.escape(path.name)}\.schema-\d+(\w+\.part)?")
    for copy in filter(lambda file: own.fullmatch(file.name), path.parent.glob("*")):
        try:
            if time.time() - copy.stat().st_mtime > DAYS_TO_GO_BACK * 24 * 3600:
                copy.unlink()
                log.info("Deleted %s, which was over %d days old", copy, DAYS_TO_GO_BACK)
        except OSError as error:
            log.warning("Cannot delete %s: %s", copy, error.strerror)


def back_up_daily(path: Path, folder: Path, today: date) -> None:
    """Does nothing if today has its backup. An old one goes only once a new one is checked."""
    copy = folder / f"{path.stem}-daily-{today}.db"
    try:
        if copy.exists():
            return
        folder.mkdir(parents=True, exist_ok=True)
        for cut_short in folder.glob(f"{_daily_names(path)}*.part*"):
            cut_short.unlink()
        back_up(path, copy)
        earlier = [each for each in dailies(path, folder) if each != copy]
        for old in earlier[: 1 - DAILIES_KEPT]:
            old.unlink()
    except (OSError, Unusable) as error:
        log.warning("Today's backup failed, and will be tried again. Check BACKUP_DIR: %s", error)
    else:
        log.info("Backed up to %s", copy)


def dailies(path: Path, folder: Path) -> list[Path]:
    """Lists the daily backups, oldest first."""
    return sorted(folder.glob(_daily_names(path)))


def _daily_names(path: Path) -> str:
    return f"{glob.escape(path.stem)}-daily-????-??-??.db"
