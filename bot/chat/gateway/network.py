"""The connection under the library: whom it trusts, how long it waits, and what it notices."""

import asyncio
import ssl
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from types import SimpleNamespace

import aiohttp
import truststore
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

from bot.clock import Clock
from bot.metrics import DISCORD_ERRORS

PATIENCE = 5.0
"""A request waits this long for a connection, and as long again for an answer."""
APPLICATION_PATIENCE = 30.0
"""Registering commands and emojis is slow, and no player waits for it."""


@cache
def _trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Connector(aiohttp.TCPConnector):
    """Trusts the system's certificates, and hangs up on a request that gets no answer.

    Cancelling the library's call instead could leave one of its rate-limit locks shut for ever.
    """

    def __init__(self) -> None:
        super().__init__(limit=0, ssl=_trust())
        self._to_connect = aiohttp.ClientTimeout(connect=PATIENCE)

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109 (aiohttp's own name)
    ) -> Connection:
        # This costs nothing when a connection is at hand, as one nearly always is.
        connection = await super().connect(req, traces, self._to_connect)
        # The gateway's socket stays open, and heartbeats watch over it.
        if aiohttp.hdrs.UPGRADE not in req.headers and connection.transport:
            registering = req.method != "GET" and "/applications/" in req.url.path
            patience = APPLICATION_PATIENCE if registering else PATIENCE
            timer = asyncio.get_running_loop().call_later(patience, connection.transport.abort)
            connection.add_callback(timer.cancel)
        return connection


async def download(url: str, most: int) -> bytes:
    """Reads no more than `most` bytes."""
    session = aiohttp.ClientSession(connector=Connector(), auto_decompress=False)
    async with session, session.get(url, headers={"Accept-Encoding": "identity"}) as response:
        response.raise_for_status()
        try:
            return await response.content.readexactly(most)
        except asyncio.IncompleteReadError as shorter:
            return shorter.partial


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
