"""Checks a database without changing it, and without disturbing a running bot."""

import asyncio
import os
from pathlib import Path
from typing import NamedTuple

import asyncpg

from bot.errors import Unavailable, Unusable
from bot.store.database import value
from bot.store.migrating import MIGRATIONS, check_version
from bot.store.postgres import Postgres
from bot.store.sqlite_file import emptied, inspect


class Checkup(NamedTuple):
    line: str
    worrying: bool = False
    """The bot would start, but the host should look into it first."""


async def check_database(where: Path | str) -> Checkup:
    """Raises `Unusable`."""
    if isinstance(where, Path):
        name, version = f"The database {where}", await asyncio.to_thread(_sqlite_version, where)
        if version == 0 and await asyncio.to_thread(where.exists):
            return Checkup(emptied(where), worrying=True)
    else:
        name, version = "The PostgreSQL database", await _postgres_version(where)
    if version == 0:
        return Checkup(f"{name} will be set up when the bot starts.")
    if version < len(MIGRATIONS):
        return Checkup(f"{name} will be upgraded from schema {version} when the bot starts.")
    return Checkup(f"{name} is up to date.")


def _sqlite_version(path: Path) -> int:
    existing = next(place for place in (path, *path.absolute().parents) if place.exists())
    if existing.is_dir() == (existing == path) or not os.access(existing, os.W_OK):
        raise Unusable(f"Cannot write a database at {path}. Check DATABASE_URL.")
    return inspect(path, thorough=True) if existing == path else 0


async def _postgres_version(url: str) -> int:
    database = await Postgres.open(url)
    try:
        if not await value(database, "SELECT to_regclass('ochos_schema')::text"):
            return 0
        return check_version(await value(database, "SELECT max(version) FROM ochos_schema") or 0)
    except (Unavailable, asyncpg.PostgresError) as error:
        raise Unusable(f"Cannot read PostgreSQL: {error}.") from None
    finally:
        await database.close()
