"""The little that the queries need of SQLite or PostgreSQL. Parameters are `$1`, `$2`, …"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

SqlRow = Any
"""A row can be read by position or by column name."""


class Queries(Protocol):
    async def rows(self, sql: str, *values: object) -> list[SqlRow]:
        """Raises `Conflict` on a duplicate key, and `Unavailable`."""

    async def count(self, sql: str, *values: object) -> int:
        """Returns how many rows an update or a delete met. SQLite 3.34 has no RETURNING."""

    async def many(self, sql: str, values: Sequence[Sequence[object]]) -> None: ...


class Database(Queries, Protocol):
    async def look_up(self, sql: str, *values: object) -> list[SqlRow]:
        """Reads a few rows by their key. A search or a sweep must use `rows`."""

    async def count(self, sql: str, *values: object) -> int:
        async with self.transaction() as transaction:
            return await transaction.count(sql, *values)

    async def many(self, sql: str, values: Sequence[Sequence[object]]) -> None:
        async with self.transaction() as transaction:
            await transaction.many(sql, values)

    def transaction(self) -> AbstractAsyncContextManager[Queries]: ...

    def reading(self) -> AbstractAsyncContextManager[Queries]:
        """Its look-ups see one state of the database. In the bot, it may await nothing else."""

    def migrating(self) -> AbstractAsyncContextManager[Queries]:
        """Opens a transaction that processes starting together take in turn."""

    async def announce(self, transaction: Queries, room_id: str, revision: int) -> None:
        """Tells other processes of a change, once it is committed."""

    async def scrub(self) -> None:
        """Gets what has been deleted off the disk, as far as the database allows."""

    async def close(self) -> None: ...


async def value(queries: Queries, sql: str, *values: object) -> Any:
    """Returns the first column of the first row, or None."""
    rows = await queries.rows(sql, *values)
    return rows[0][0] if rows else None


async def insert(queries: Queries, table: str, rows: Sequence[Mapping[str, object]]) -> None:
    """Inserts by column name, so that a new column shifts nothing."""
    if rows:
        sql = f"INSERT INTO {table} ({', '.join(rows[0])}) VALUES ({marks(len(rows[0]))})"
        await queries.many(sql, [tuple(row.values()) for row in rows])


def marks(count: int) -> str:
    return ", ".join(f"${number}" for number in range(1, count + 1))
