"""Locks this process's shards, and listens for other processes' changes."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

import asyncpg

from bot.errors import Unusable
from bot.store.address import read_address
from bot.store.postgres import ALL_SHARDS_LOCK, CHANNEL, LOCKS, OUTAGES, PATIENCE, connect

log = logging.getLogger(__name__)

RETRY = 0.25
HEARTBEAT = 1.0
# So that the server soon frees the locks of a machine that has vanished.
KEEPALIVE = "SET tcp_keepalives_idle=10; SET tcp_keepalives_interval=5; SET tcp_keepalives_count=3"


class Claim:
    """A claim holds advisory locks and LISTEN on a connection of its own. Both end when it does."""

    def __init__(
        self, url: str, shards: Sequence[int] | None, changed: Callable[[str, int], None]
    ) -> None:
        """With no `shards`, the claim is for all of them."""
        self._address, self._shards, self._changed = read_address(url), shards, changed
        self._connection: asyncpg.Connection[Any] | None = None

    async def take(self) -> None:
        """Waits for any other process that holds one of the shards."""
        if not await self._try():
            log.info("Waiting for another process to give up these shards, or for the database")
            while not await self._try():  # noqa: ASYNC110 (the other process cannot signal)
                await asyncio.sleep(RETRY)

    async def keep(self, regained: Callable[[], object]) -> None:
        """Runs until cancelled, or until another process takes the shards after an outage."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            if await self._alive():
                continue
            log.warning("The database is away. Taps are refused until it returns")
            refusals = 0
            while not (taken := await self._try()):
                # The server may take a moment to notice that our old connection is dead.
                refusals += taken is False
                if refusals * RETRY > PATIENCE:
                    raise Unusable("Another process has taken over these shards.")
                await asyncio.sleep(RETRY)
            log.info("The database is back")
            regained()

    def release(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None

    async def _alive(self) -> bool:
        try:
            return bool(self._connection and await self._connection.fetchval("SELECT true"))
        except OUTAGES:
            self.release()
            return False

    async def _try(self) -> bool | None:
        """Takes all the locks or none, lest two processes each hold half.

        An outage returns None.
        """
        locks = [("pg_try_advisory_lock", shard) for shard in self._shards or [ALL_SHARDS_LOCK]]
        if self._shards:
            locks.insert(0, ("pg_try_advisory_lock_shared", ALL_SHARDS_LOCK))
        try:
            self._connection = connection = self._connection or await connect(self._address)
            for function, key in locks:
                if not await connection.fetchval(f"SELECT {function}($1, $2)", LOCKS, key):
                    await connection.execute("SELECT pg_advisory_unlock_all()")
                    return False
            await connection.execute(KEEPALIVE)
            await connection.add_listener(CHANNEL, self._hear)
        except OUTAGES:
            self.release()
            return None
        return True

    def _hear(self, connection: object, process: int, channel: str, payload: object) -> None:
        room_id, revision = str(payload).split()
        self._changed(room_id, int(revision))
