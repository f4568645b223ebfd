"""PostgreSQL, which several processes can share."""

import ssl
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager, contextmanager
from typing import Any, Self

import asyncpg

from bot.errors import Unavailable, Unusable
from bot.store.address import Address, read_address
from bot.store.database import Database, Queries, SqlRow
from bot.store.errors import Conflict

CHANNEL = "ochos_rooms"
LOCKS = 0x0C805
"""This is the first key of every advisory lock. The second is a shard, or one of those below."""
MIGRATIONS_LOCK = -1
ALL_SHARDS_LOCK = -2

CONNECTIONS = 8
PATIENCE = 5.0
MIGRATION_PATIENCE = 3600.0
PROBES = 3

OUTAGES = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.PostgresSystemError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.TransactionRollbackError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
)


class _Connection:
    def __init__(self, connection: Any, patience: float = PATIENCE) -> None:
        self._connection, self._patience = connection, patience

    async def rows(self, sql: str, *values: object) -> list[SqlRow]:
        with _translated():
            return list(await self._connection.fetch(sql, *values, timeout=self._patience))

    async def count(self, sql: str, *values: object) -> int:
        with _translated():
            status = await self._connection.execute(sql, *values, timeout=self._patience)
        return int(status.rpartition(" ")[2])  # The status reads like "UPDATE 1".

    async def many(self, sql: str, values: Sequence[Sequence[object]]) -> None:
        if values:
            with _translated():
                await self._connection.executemany(sql, values, timeout=self._patience)


class Postgres(Database):
    def __init__(self, pool: "asyncpg.Pool[Any]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            address = read_address(url)
            await _refuse_a_transaction_pooler(address)
            pool = await asyncpg.create_pool(
                address.url,
                ssl=address.tls,
                min_size=0,
                max_size=CONNECTIONS,
                timeout=PATIENCE,
                command_timeout=PATIENCE,
                reset=_keep_session,
            )
        except ssl.SSLError as error:  # A rejected certificate is also a ValueError.
            raise _cannot_use(error) from None
        except ValueError:
            # The library's message may quote the password.
            raise Unusable(
                "DATABASE_URL is not a PostgreSQL address that I can read. "
                "Check its options, and percent-encode any @, / or # in its password."
            ) from None
        except (*OUTAGES, asyncpg.PostgresError) as error:
            raise _cannot_use(error) from None
        return cls(pool)

    async def rows(self, sql: str, *values: object) -> list[SqlRow]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return await _Connection(connection).rows(sql, *values)

    async def look_up(self, sql: str, *values: object) -> list[SqlRow]:
        return await self.rows(sql, *values)

    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(PATIENCE)

    def reading(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(PATIENCE, isolation="repeatable_read", readonly=True)

    @asynccontextmanager
    async def migrating(self) -> AsyncIterator[Queries]:
        try:
            async with self._transaction(MIGRATION_PATIENCE) as transaction:
                lock = "SELECT pg_advisory_xact_lock($1, $2)"
                await transaction.rows(lock, LOCKS, MIGRATIONS_LOCK)
                yield transaction
        except asyncpg.PostgresError as error:
            raise Unusable(f"Cannot set up PostgreSQL: {error.args[0]}.") from None

    async def announce(self, transaction: Queries, room_id: str, revision: int) -> None:
        await transaction.rows("SELECT pg_notify($1, $2)", CHANNEL, f"{room_id} {revision}")

    async def scrub(self) -> None:
        """Does nothing, because the server's own vacuuming clears deleted rows."""

    async def close(self) -> None:
        # Everything is committed already, and a polite close would wait on a dead server.
        self._pool.terminate()

    @asynccontextmanager
    async def _transaction(self, patience: float, **mode: Any) -> AsyncIterator[Queries]:
        with _translated():
            async with (
                self._pool.acquire(timeout=PATIENCE) as connection,
                connection.transaction(**mode),
            ):
                yield _Connection(connection, patience)


async def connect(address: Address) -> "asyncpg.Connection[Any]":
    """Connects outside the pool, and names no statements, so that any pooler can carry it."""
    return await asyncpg.connect(
        address.url,
        ssl=address.tls,
        timeout=address.connect_timeout or PATIENCE,
        command_timeout=PATIENCE,
        statement_cache_size=0,
    )


async def _refuse_a_transaction_pooler(address: Address) -> None:
    """Behind such a pooler, a connection moves between the server's sessions, or shares one."""
    with ExitStack() as stack:
        sessions = []
        for _ in range(2):
            connection = await connect(address)
            stack.callback(connection.terminate)
            pids = {await connection.fetchval("SELECT pg_backend_pid()") for _ in range(PROBES)}
            sessions.append(pids)
    first, second = sessions
    if first & second or len(first | second) > 2:
        raise Unusable(
            "DATABASE_URL leads to a transaction pooler, which cannot keep Ochos's locks. "
            "Use the database's direct address, or its session pooler."
        )


def _cannot_use(error: Exception) -> Unusable:
    reason = " ".join(str(error).split()) or "it did not answer"
    return Unusable(f"Cannot use PostgreSQL: {reason}. Check DATABASE_URL.")


async def _keep_session(connection: object) -> None:
    """Pooled connections hold no session state, so the round trip that resets it is saved."""


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise Conflict(error.args[0]) from error
    except OUTAGES as error:
        raise Unavailable(type(error).__name__) from error
