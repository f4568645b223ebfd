"""The connection under the library: whom it trusts, how long it waits, and what it notices."""

import asyncio
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache, partial
from types import SimpleNamespace
from weakref import WeakSet

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

from bot.clock import Clock
from bot.metrics import DISCORD_ERRORS
from bot.trust import system_trust

PATIENCE = 5.0
"""A request waits this long for a connection, and as long again for an answer."""
APPLICATION_PATIENCE = 30.0
"""Registering commands and emojis is slow, and no player waits for it."""
KEPT_IDLE = 120.0
"""An idle connection is kept this long: past a turn's think, but not until routers forget it."""

_trust = cache(system_trust)


class Connector(aiohttp.TCPConnector):
    """Keeps connections between moves, and hangs up on a request that gets no answer.

    Cancelling the library's call instead could leave one of its rate-limit locks shut for ever.

    When one connection is lost, every idle one is dropped. Whatever closed it may have closed them
    all unseen, and a request that is tried again must not meet the next.
    """

    def __init__(self) -> None:
        super().__init__(limit=0, ssl=_trust(), keepalive_timeout=KEPT_IDLE)
        self._to_connect = aiohttp.ClientTimeout(connect=PATIENCE)
        self._idle = WeakSet[ResponseHandler]()

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109 (aiohttp's own name)
    ) -> Connection:
        if to_gateway := aiohttp.hdrs.UPGRADE in req.headers:
            self._drop_idle()  # The gateway's last socket may have died with the network.
        connection = await super().connect(req, traces, self._to_connect)
        # The gateway's socket stays open, and heartbeats watch over it.
        if not to_gateway and connection.protocol is not None and connection.transport:
            registering = req.method != "GET" and "/applications/" in req.url.path
            patience = APPLICATION_PATIENCE if registering else PATIENCE
            timer = asyncio.get_running_loop().call_later(patience, connection.transport.abort)
            self._idle.discard(connection.protocol)
            connection.add_callback(partial(self._released, connection.protocol, timer))
        return connection

    def _released(self, protocol: ResponseHandler, timer: asyncio.TimerHandle) -> None:
        timer.cancel()
        if protocol.is_connected():
            self._idle.add(protocol)
        else:
            self._drop_idle()

    def _drop_idle(self) -> None:
        while self._idle:
            if transport := self._idle.pop().transport:
                transport.abort()


class Downloads:
    """Fetches files from Discord's content network, over one session."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    async def fetch(self, url: str, most: int) -> bytes:
        """Reads no more than `most` bytes."""
        self._session = self._session or aiohttp.ClientSession(
            connector=Connector(),
            headers={"Accept-Encoding": "identity"},
            auto_decompress=False,
            raise_for_status=True,
        )
        async with self._session.get(url) as response:
            try:
                return await response.content.readexactly(most)
            except asyncio.IncompleteReadError as shorter:
                return shorter.partial

    async def close(self) -> None:
        if self._session:
            await self._session.close()


def trace(clock: Clock) -> aiohttp.TraceConfig:
    """Counts failed requests, even those that the library retries, and keeps the clock right."""
    last_date = ""

    async def sent(session: object, request: SimpleNamespace, start: object) -> None:
        request.sent = time.monotonic()

    async def answered(
        session: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        nonlocal last_date
        if end.response.status >= 400:
            DISCORD_ERRORS.labels(end.response.status).inc()
        elif (date := end.response.headers.get("Date", "")) != last_date:
            last_date = date
            with suppress(ValueError):
                # The header was written during the request, and rounded down to the second.
                written = parsedate_to_datetime(date).timestamp()
                clock.correct(written, written + 1 + time.monotonic() - request.sent)

    async def lost(session: object, request: object, error: object) -> None:
        DISCORD_ERRORS.labels("connection").inc()

    config = aiohttp.TraceConfig()
    config.on_request_start.append(sent)
    config.on_request_end.append(answered)
    config.on_request_exception.append(lost)
    return config
