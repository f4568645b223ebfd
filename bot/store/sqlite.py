"""SQLite: one file and one process, with a connection that writes and one that looks up."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

import aiosqlite
from filelock import BaseFileLock

from bot.errors import Unavailable, Unusable
from bot.store import sqlite_file
from bot.store.database import Database, Queries, SqlRow
from bot.store.errors import Conflict

SQLITE_VERSION = sqlite3.sqlite_version
LOCK_WAIT = 6.0
"""A starting process waits this many seconds for the file. One told to stop gives it up sooner."""
BUSY_WAIT = 0.05
"""Another program's write is waited out for this many seconds: few, as every tap waits too."""
PATIENCE = 10.0
"""A caller waits this many seconds for the connection, and as many for the disk."""
MIGRATION_PATIENCE = 3600.0
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # Without it, macOS leaves a commit in the drive's cache.
    "secure_delete=ON",  # This overwrites what someone has asked to have forgotten.
    "foreign_keys=ON",
)


class InUse(Unusable):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"Another Ochos process is using {path}. SQLite serves one process: stop the other, "
            "or set DATABASE_URL to PostgreSQL."
        )


class _Threaded:
    """Runs statements in a thread, because commits, searches and sweeps may wait for the disk."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection
        self._latest: asyncio.Future[Any] | None = None

    async def rows(self, sql: str, *values: object) -> list[SqlRow]:
        return list(await self._run(self.raw.execute_fetchall(sql.replace("$", "?"), values)))

    async def idle(self) -> None:
        """A statement keeps the connection until it ends, even if its caller has given up."""
        if self._latest and not self._latest.done():
            await asyncio.wait([self._latest])

    async def _run(self, statement: Awaitable[Any]) -> Any:
        self._latest = asyncio.ensure_future(statement)
        async with _within(PATIENCE):
            with _translated():
                return await asyncio.shield(self._latest)


class Direct:
    """Runs short statements on the event loop, which is quicker than using a thread."""

    def __init__(self, file: sqlite3.Connection) -> None:
        self._file = file

    async def rows(self, sql: str, *values: object) -> list[SqlRow]:
        with _translated():
            return self._file.execute(sql.replace("$", "?"), values).fetchall()

    async def count(self, sql: str, *values: object) -> int:
        with _translated():
            return self._file.execute(sql.replace("$", "?"), values).rowcount

    async def many(self, sql: str, values: Sequence[Sequence[object]]) -> None:
        with _translated():
            self._file.executemany(sql.replace("$", "?"), values)

    def check_open(self) -> None:
        """Some errors, such as a full disk, roll back the whole group."""
        if not self._file.in_transaction:
            raise Unavailable("the file is locked, or cannot be written to")

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        self.check_open()
        with _translated():
            self._file.execute("SAVEPOINT one")
            try:
                yield
            except BaseException:
                if self._file.in_transaction:
                    self._file.execute("ROLLBACK TO one")
                raise
            finally:
                if self._file.in_transaction:
                    self._file.execute("RELEASE one")


class _Group(NamedTuple):
    """The transactions of a group share one commit."""

    queue: asyncio.Lock
    """Transactions run one at a time under this lock, held until the connection is free."""
    committed: asyncio.Task[Exception | None]


class Sqlite(Database):
    def __init__(
        self, threaded: _Threaded, direct: Direct, reader: sqlite3.Connection, claim: BaseFileLock
    ) -> None:
        self._threaded, self._direct, self._reader = threaded, direct, reader
        self._claim = claim
        self._in_use = asyncio.Lock()
        self._next_group: _Group | None = None

    @classmethod
    async def open(cls, path: Path, wait: float = LOCK_WAIT) -> Self:
        claim = await asyncio.to_thread(sqlite_file.claim, path, wait)
        if claim is None:
            raise InUse(path)
        try:
            await asyncio.to_thread(_prepare, path)
        except BaseException:
            claim.release()
            raise
        file, reader = _connect(path), _connect(path)
        threaded = await aiosqlite.Connection(lambda: file, iter_chunk_size=64)
        database = cls(_Threaded(threaded), Direct(file), reader, claim)
        try:
            for pragma in PRAGMAS:
                await database.rows(f"PRAGMA {pragma}")
        except Unavailable as error:
            await database.close()
            raise sqlite_file.unusable(path, error) from None
        return database

    async def rows(self, sql: str, *values: object) -> list[SqlRow]:
        async with _holding(self._in_use, PATIENCE):
            async with _within(PATIENCE):
                await self._threaded.idle()
            return await self._threaded.rows(sql, *values)

    async def look_up(self, sql: str, *values: object) -> list[SqlRow]:
        """It waits for no commit and no thread, each of which is slow on a busy host."""
        return await Direct(self._reader).rows(sql, *values)

    def transaction(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(PATIENCE)

    def migrating(self) -> AbstractAsyncContextManager[Queries]:
        return self._transaction(MIGRATION_PATIENCE)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Queries]:
        await self.look_up("BEGIN")
        try:
            yield Direct(self._reader)
        finally:
            self._reader.rollback()

    async def announce(self, transaction: Queries, room_id: str, revision: int) -> None:
        """There is no other process to tell."""

    async def scrub(self) -> None:
        await self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        self._reader.close()
        # If the disk hangs, the file stays claimed until this process ends.
        with suppress(Unavailable):
            async with _within(PATIENCE), self._in_use:
                await self._threaded.raw.close()
            self._claim.release()

    @asynccontextmanager
    async def _transaction(self, patience: float) -> AsyncIterator[Queries]:
        """Transactions that wait together share one commit, and return once it is on the disk.

        Group commit depends on a transaction's body never suspending: it may await only its own
        queries, which run at once. A body that awaited anything else would hold up the commit of
        its whole group, and every other use of the database.
        """
        if self._next_group is None:
            queue = asyncio.Lock()
            await queue.acquire()
            self._next_group = _Group(queue, asyncio.create_task(self._commit_group(queue)))
        group = self._next_group
        async with _holding(group.queue, patience):
            with self._direct.savepoint():
                yield self._direct
        async with _within(patience):
            error = await asyncio.shield(group.committed)
        if error:
            raise error

    async def _commit_group(self, queue: asyncio.Lock) -> Exception | None:
        """Returns its error instead of raising it, because every member may have given up."""
        async with self._in_use:
            await self._threaded.idle()
            self._next_group = None
            queue.release()
            try:
                # This does not suspend, so it comes before the first member's statements.
                await self._direct.rows("BEGIN IMMEDIATE")
                # The lock is fair, so every member has run by the time that this gets it.
                async with queue:
                    self._direct.check_open()
                    with _translated():
                        await self._threaded.raw.commit()
            except Exception as error:
                async with queue:
                    with suppress(sqlite3.Error, ValueError):
                        await self._threaded.raw.rollback()
                return error
        return None


def _prepare(path: Path) -> None:
    sqlite_file.put_in_order(path.resolve())
    sqlite_file.create(path)


def _connect(path: Path) -> sqlite3.Connection:
    file = sqlite3.connect(path, timeout=BUSY_WAIT, isolation_level=None, check_same_thread=False)
    file.row_factory = sqlite3.Row
    return file


@asynccontextmanager
async def _holding(lock: asyncio.Lock, patience: float) -> AsyncIterator[None]:
    async with _within(patience):
        await lock.acquire()
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def _within(seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise Unavailable("the disk did not answer in time") from None


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR":
            raise  # A fault in the query, not in the disk.
        if sqlite_file.is_damage(error):
            raise Unavailable("its file is damaged; `ochos doctor` says what to do") from error
        raise Unavailable(str(error)) from error
