"""Checks a database without changing it, and without disturbing a running bot."""

import asyncio
import os
import sqlite3
import time
from pathlib import Path
from typing import NamedTuple

import asyncpg

from bot.errors import Unavailable, Unusable
from bot.rooms.pace import DAY, HOUR
from bot.store.backups.finding import check_not_lost, dailies
from bot.store.database import Queries, value
from bot.store.migrating import MIGRATIONS, check_version
from bot.store.postgres import Postgres
from bot.store.room_rows import read_room
from bot.store.sqlite import Direct
from bot.store.sqlite_file import (
    emptied,
    foreign_wal,
    has_foreign_wal,
    inspect,
    read_only,
    unusable,
)


class Checkup(NamedTuple):
    line: str
    worrying: bool = False
    """The bot would start, but the host should look into it first."""


async def check_database(where: Path | str, backup_dir: Path | None = None) -> list[Checkup]:
    """Examines a SQLite file or a PostgreSQL address. Raises `Unusable`."""
    if not isinstance(where, Path):
        return await _check_postgres(where)
    if not _can_write(where, is_folder=False):
        raise Unusable(f"Cannot write a database at {where}. Check DATABASE_URL.")
    await asyncio.to_thread(check_not_lost, where, backup_dir)
    return [*await _check_sqlite(where), await asyncio.to_thread(_check_backups, where, backup_dir)]


async def _check_sqlite(path: Path) -> list[Checkup]:
    if await asyncio.to_thread(lambda: has_foreign_wal(path.resolve())):
        return [Checkup(f"{foreign_wal(path)} A start sets that aside.", worrying=True)]
    name, version = f"The database {path}", await asyncio.to_thread(inspect, path, thorough=True)
    if version == 0:
        exists = await asyncio.to_thread(path.exists)
        return [Checkup(emptied(path), worrying=True) if exists else _outdated(name, version)]
    try:
        with read_only(path) as file:
            file.row_factory = sqlite3.Row
            file.execute("BEGIN")  # The queries see one state, whatever a running bot commits.
            return await _check_contents(name, version, Direct(file))
    except (sqlite3.Error, Unavailable) as error:
        raise unusable(path, error.__cause__ or error) from None


def _check_backups(path: Path, folder: Path | None) -> Checkup:
    if folder is None:
        return Checkup("No daily backup is made, because BACKUP_DIR is off.", worrying=True)
    if not _can_write(folder, is_folder=True):
        return Checkup(f"Cannot write backups in {folder}. Check BACKUP_DIR.", worrying=True)
    if not (found := [each.file for each in dailies(path, folder) if each.readable]):
        return Checkup(f"{folder} has no backup yet. The running bot makes one.", path.exists())
    newest = max(found, key=lambda copy: copy.stat().st_mtime)
    age = max(time.time() - newest.stat().st_mtime, 0)
    line = f"The newest backup, {newest}, is {age / HOUR:.0f} h old."
    return Checkup(line, worrying=age > DAY + 2 * HOUR)


def _can_write(path: Path, *, is_folder: bool) -> bool:
    # Unlike `Path.exists`, this raises nothing under a folder that may not be entered.
    existing = next(filter(os.path.exists, (path, *path.absolute().parents)))
    return existing.is_dir() == (is_folder or existing != path) and os.access(existing, os.W_OK)


async def _check_postgres(url: str) -> list[Checkup]:
    name, database = "The PostgreSQL database", await Postgres.open(url)
    try:
        if (version := await _postgres_version(database)) == 0:
            return [_outdated(name, version)]
        async with database.reading() as queries:
            return await _check_contents(name, version, queries)
    except (Unavailable, asyncpg.PostgresError) as error:
        raise Unusable(f"Cannot read PostgreSQL: {error}.") from None
    finally:
        await database.close()


async def _postgres_version(queries: Queries) -> int:
    if not await value(queries, "SELECT to_regclass('ochos_schema')::text"):
        return 0
    return check_version(await value(queries, "SELECT max(version) FROM ochos_schema") or 0)


def _outdated(name: str, version: int) -> Checkup:
    change = f"upgraded from schema {version}" if version else "set up"
    return Checkup(f"{name} will be {change} when the bot starts.")


async def _check_contents(name: str, version: int, queries: Queries) -> list[Checkup]:
    outdated = version < len(MIGRATIONS)
    state = _outdated(name, version) if outdated else await _check_rooms(name, queries)
    ((matches, players),) = await queries.rows(
        "SELECT count(DISTINCT id), count(DISTINCT person) FROM rooms "
        "LEFT JOIN players ON room = id AND role <> 'waiting' "
        "WHERE rooms.status = 'over' AND rooms.status_at > $1",
        time.time() - 7 * DAY,
    )
    return [state, Checkup(f"In the last 7 days, matches finished: {matches}. Players: {players}.")]


async def _check_rooms(name: str, queries: Queries) -> Checkup:
    rooms = await queries.rows("SELECT id FROM rooms WHERE status IN ('live', 'paused', 'shelved')")
    if unreadable := sum([not await _readable(queries, room_id) for (room_id,) in rooms]):
        return Checkup(
            f"{name} has rooms that cannot be read: {unreadable} of {len(rooms)} unfinished. "
            "If the bot refuses to start, restore a backup or use `ochos run --set-aside`.",
            worrying=True,
        )
    return Checkup(f"{name} is up to date.")


async def _readable(queries: Queries, room_id: str) -> bool:
    try:
        await read_room(queries, room_id)
    except Unavailable:
        raise
    except Exception:
        return False
    return True
