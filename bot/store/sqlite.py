"""SQLite: one file, one process, one connection."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import Self

import aiosqlite
from filelock import BaseFileLock, FileLock, Timeout

from bot.store.database import Queries, Row
from bot.store.errors import Conflict, Unavailable, Unusable
from bot.store.migrating import check_version

LOCK_WAIT = 6.0
"""Long enough for a process that has been told to stop."""
BUSY_WAIT = 0.05
"""For some other program that is writing to the file. Every tap waits meanwhile."""


class InUse(Unusable):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"Another Ochos process is using {path}. SQLite serves one process: stop the other, "
            "or set DATABASE_URL to PostgreSQL."
        )


class _Threaded:
    """For whatever may wait for the disk: commits, searches and sweeps."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.raw = connection

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with _translated():
            return list(await self.raw.execute_fetchall(sql.replace("$", "?"), values))

    async def many(self, sql: str, values: Sequence[Sequence[object]]) -> None:
        with _translated():
            await self.raw.executemany(sql.replace("$", "?"), values)


class _Direct:
    """For a transaction's statements, each quicker than the trip to a thread and back."""

    def __init__(self, file: sqlite3.Connection) -> None:
        self._file = file

    async def rows(self, sql: str, *values: object) -> list[Row]:
        with _translated():
            return self._file.execute(sql.replace("$", "?"), values).fetchall()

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


class Sqlite:
    def __init__(self, threaded: _Threaded, direct: _Direct, claim: BaseFileLock) -> None:
        self._connection, self._direct = threaded, direct
        self._claim = claim
        self._turn = asyncio.Lock()
        self._gathering: tuple[asyncio.Lock, asyncio.Task[Exception | None]] | None = None
        """The next group's queue, shut until its turn comes, and its commit."""

    @classmethod
    async def open(cls, path: Path, wait: float = LOCK_WAIT) -> Self:
        claim = await asyncio.to_thread(_claim, path, wait)
        file = sqlite3.connect(path, BUSY_WAIT, isolation_level=None, check_same_thread=False)
        file.row_factory = sqlite3.Row
        threaded = await aiosqlite.Connection(lambda: file, iter_chunk_size=64)
        database = cls(_Threaded(threaded), _Direct(file), claim)
        try:
            # secure_delete overwrites what someone has asked to have forgotten.
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"):
                await database.rows(f"PRAGMA {pragma}")
            await database.rows("PRAGMA foreign_keys=ON")
        except Unavailable as error:
            await database.close()
            raise _unusable(path, error) from None
        return database

    async def rows(self, sql: str, *values: object) -> list[Row]:
        async with self._turn:
            return await self._connection.rows(sql, *values)

    async def many(self, sql: str, values: Sequence[Sequence[object]]) -> None:
        async with self.transaction() as transaction:
            await transaction.many(sql, values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Queries]:
        """Those that wait together share one commit. None returns before it is on the disk."""
        if self._gathering is None:
            queue = asyncio.Lock()
            await queue.acquire()
            self._gathering = queue, asyncio.create_task(self._commit_together(queue))
        queue, committed = self._gathering
        async with queue:
            with self._direct.savepoint():
                yield self._direct
        if error := await asyncio.shield(committed):
            raise error

    async def _commit_together(self, queue: asyncio.Lock) -> Exception | None:
        async with self._turn:
            self._gathering = None
            queue.release()
            try:
                await self._direct.rows("BEGIN IMMEDIATE")
                async with queue:  # Behind every transaction of the group.
                    self._direct.check_open()
                    await self._connection.rows("COMMIT")
            except Exception as error:
                async with queue:
                    with suppress(sqlite3.Error, ValueError):
                        await self._connection.raw.rollback()
                return error
        return None

    migrating = transaction

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Queries]:
        async with self._turn:
            yield self._connection

    async def announce(self, transaction: Queries, room_id: str, revision: int) -> None:
        """There is no other process to tell."""

    async def scrub(self) -> None:
        await self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        async with self._turn:
            await self._connection.raw.close()
        self._claim.release()


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The file's schema version, found without changing it or waiting for the bot."""
    try:
        with _read_only(path) as file:
            tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            if thorough and file.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise Unusable(f"{path} is damaged. Restore it from a backup.")
            if not tables:
                return 0
            if "ochos_schema" not in tables:
                raise Unusable(f"{path} is some other program's database. Check DATABASE_URL.")
            (version,) = file.execute("SELECT max(version) FROM ochos_schema").fetchone()
    except sqlite3.Error as error:
        raise _unusable(path, error) from None
    return check_version(version or 0)


def back_up(path: Path, copy: Path) -> None:
    """A consistent copy, taken while the bot runs. It appears whole, or not at all."""
    if not path.is_file():
        raise Unusable(f"There is no database at {path} to back up. Check DATABASE_URL.")
    if copy.exists():
        raise Unusable(f"{copy} exists already, and was left alone. Choose another name.")
    inspect(path)
    draft = None
    try:
        handle, name = mkstemp(".part", copy.name, copy.parent)
        os.close(handle)
        draft = Path(name)
        with _read_only(path) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")  # One file, with no companions.
        inspect(draft, thorough=True)
        draft.replace(copy)
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot write {copy}: {_reason(error)}.") from None
    finally:
        if draft:
            draft.unlink(missing_ok=True)


def _claim(path: Path, wait: float) -> BaseFileLock:
    """Takes the file for this process, if it is ours to take."""
    try:
        if path.is_dir():
            raise Unusable(f"{path} is a folder. DATABASE_URL must name a file.")
        path.parent.mkdir(parents=True, exist_ok=True)
        claim = FileLock(f"{path.resolve()}.lock", thread_local=False)
        claim.acquire(timeout=wait)
        try:
            if path.exists():
                inspect(path)
            path.open("ab").close()
        except BaseException:
            claim.release()
            raise
    except Timeout:
        raise InUse(path) from None
    except OSError as error:
        raise _unusable(path, error) from None
    return claim


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _unusable(path: Path, error: Exception) -> Unusable:
    return Unusable(f"Cannot use the database {path}: {_reason(error)}. Check DATABASE_URL.")


def _reason(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR":
            raise  # A fault in the query, not in the disk.
        raise Unavailable(str(error)) from error
