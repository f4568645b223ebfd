"""Copies SQLite into an empty PostgreSQL database, and checks the copy before committing it."""

import asyncio
from collections.abc import AsyncIterator
from hashlib import sha256
from pathlib import Path

from bot.errors import Unavailable, Unusable
from bot.store import Store
from bot.store.database import Database, Queries, SqlRow, marks

KEYS = {
    "servers": ("id",),
    "bans": ("server", "person"),
    "preferences": ("person",),
    "rooms": ("id",),
    "moves": ("room", "number"),
    "players": ("room", "person"),
    "tables": ("room", "channel"),
    "results": ("room", "person"),
    "standings": ("server", "season", "game", "person"),
    "feats": ("room", "kind"),
    "game_pings": ("server", "person"),
    "tournaments": ("id",),
    "entrants": ("tournament", "number"),
    "kept_channels": ("channel",),
    "titles": ("tournament",),
    "dailies": ("person", "day"),
    "daily_boards": ("server", "day", "person"),
    "daily_records": ("person",),
    "daily_days": ("server", "day"),
    "days_off": ("day",),
    "messages": ("owner", "kind", "channel"),
    "notes": ("name",),
}
"""Each table is listed with its primary key, after the tables that it refers to."""

BATCH = 5000


async def copy(file: Path, url: str) -> dict[str, int]:
    """Returns how many rows each table has. On any failure the target stays empty."""
    if not await asyncio.to_thread(file.is_file):
        raise Unusable(f"There is no database at {file}.")
    async with await Store.open(file, wait=0) as source, await Store.open(url) as target:
        try:
            return await _copy(source.database, target.database)
        except Unavailable as error:
            raise Unusable(f"The copy failed ({error}), and was undone.") from None


async def _copy(source: Database, target: Database) -> dict[str, int]:
    counts = {}
    async with source.reading() as old, target.migrating() as new:
        for table in KEYS:
            if await new.rows(f"SELECT 1 FROM {table} LIMIT 1"):
                raise Unusable("The PostgreSQL database is not empty, so nothing was copied.")
        for table in KEYS:
            async for rows in _batches(old, table):
                sql = f"INSERT INTO {table} VALUES ({marks(len(rows[0]))})"
                await new.many(sql, [tuple(row) for row in rows])
            counts[table], digest = await _digest(old, table)
            if await _digest(new, table) != (counts[table], digest):
                raise Unusable(f"The copy of {table} differed from the original, and was undone.")
    return counts


async def _batches(queries: Queries, table: str) -> AsyncIterator[list[SqlRow]]:
    key = ", ".join(KEYS[table])
    last: list[object] = []
    while rows := await queries.rows(
        f"SELECT * FROM {table} {f'WHERE ({key}) > ({marks(len(last))})' if last else ''} "
        f"ORDER BY {key} LIMIT {BATCH}",
        *last,
    ):
        yield rows
        last = [rows[-1][column] for column in KEYS[table]]


async def _digest(queries: Queries, table: str) -> tuple[int, int]:
    """Counts a table's rows and sums their hashes, since the databases may sort differently."""
    count = digest = 0
    async for rows in _batches(queries, table):
        count += len(rows)
        digest += sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)
    return count, digest
