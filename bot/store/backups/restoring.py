"""Puts a backup in the database's place."""

import os
from pathlib import Path

from bot.errors import Unusable
from bot.store.backups.writing import drafted_copy
from bot.store.migrating import NewerSchema
from bot.store.sqlite_file import (
    COMPANIONS,
    Damaged,
    claim,
    drop_companions,
    inspect,
    put_in_order,
    set_aside,
)

UNCHANGED = "Nothing was changed."


def restore(backup: Path, path: Path) -> Path | None:
    """Returns where the present database was set aside, if there was one. Raises `Unusable`.

    The backup is only read, and the present files are copied before any is touched. The database
    is then replaced in one step, so a kill leaves either the old one or the backup. A `-wal` that
    outlives that step is known for what it is at the next start.
    """
    path = path.resolve()
    _check(backup, path)
    if (lock := claim(path, wait=0)) is None:
        raise Unusable(
            f"The bot is running on {path}. Stop it first, with Ctrl-C in its window or with "
            f"`systemctl --user stop ochos`. {UNCHANGED}"
        )
    try:
        put_in_order(path)
        with drafted_copy(backup, path):
            aside = set_aside(path, [*COMPANIONS, ""])
            drop_companions(path, ["-journal", "-shm"])
        drop_companions(path)
    finally:
        lock.release()
    return aside if aside.exists() else None


def _check(backup: Path, path: Path) -> None:
    if not os.path.isfile(backup):  # noqa: PTH113 (it raises nothing for an impossible name)
        raise Unusable(f"There is no file at {backup}. `ochos restore` alone lists the backups.")
    if path.exists() and backup.samefile(path):
        raise Unusable(f"{backup} is the database itself. {UNCHANGED}")
    try:
        version = inspect(backup, thorough=True)
    except Damaged:
        raise Unusable(f"{backup} is damaged, so choose another. {UNCHANGED}") from None
    except NewerSchema:
        raise Unusable(f"{backup} is from a newer Ochos, so upgrade first. {UNCHANGED}") from None
    except Unusable:
        version = 0
    if not version:
        raise Unusable(f"{backup} cannot be read as a backup of Ochos. {UNCHANGED}")
