"""Notices when the SQLite file is deleted or replaced under the running bot."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import Unusable
from bot.store.disk import OWN_FOLDER, drafting
from bot.store.sqlite_file import UNDATED, free_aside, reason

LOOK_EVERY = 1.0


async def watch(path: Path) -> None:
    """Runs until cancelled, or until the file is no longer at `path`, and then raises `Unusable`.

    Play would otherwise go on in a file that nobody can reach, and be lost when the bot stops.
    """
    path = await asyncio.to_thread(path.resolve)
    with closing(sqlite3.connect(path, check_same_thread=False)) as file:
        file.execute("SELECT 1 FROM ochos_schema").fetchall()  # This opens its -wal too.
        opened = _identity(path)
        while await asyncio.to_thread(_identity, path) == opened:  # noqa: ASYNC110
            await asyncio.sleep(LOOK_EVERY)
        raise Unusable(f"The database {path} was deleted or replaced. {_rescue(file, path)}")


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None


def _rescue(file: sqlite3.Connection, path: Path) -> str:
    """Copies what the open connection can still read, and returns what to tell the host."""
    try:
        path.parent.mkdir(OWN_FOLDER, parents=True, exist_ok=True)
        with drafting(aside := free_aside(path)) as draft:
            with closing(sqlite3.connect(draft)) as copy:
                file.backup(copy)
            os.utime(draft, (UNDATED, UNDATED))
    except (OSError, sqlite3.Error) as error:
        return f"It could not be saved ({reason(error)}), so choose a backup with `ochos restore`."
    return f"What it held was saved. To carry on from there: ochos restore {aside}"
