"""Avatars, fetched in the background. Pictures show initials until one arrives."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.background import Background
from bot.chat.faults import FAILURES
from bot.chat.messages.live.gate import Gate

MAX_FILE = 200_000
MAX_CACHED = 24_000_000
KEPT = 3600
AT_ONCE = 4
PATIENCE = 10


class Avatars:
    def __init__(
        self, fetch: Callable[[str, int], Awaitable[bytes]], gate: Gate, background: Background
    ) -> None:
        self._fetch, self._gate, self._background = fetch, gate, background
        # A failure is kept too, as an empty file, so that it is not tried at every move.
        self._files: TTLCache[str, bytes] = TTLCache(
            MAX_CACHED, KEPT, lambda: time.monotonic(), lambda file: len(file) + 500
        )
        self._awaited: dict[str, set[Callable[[], None]]] = {}
        self._slots = asyncio.Semaphore(AT_ONCE)

    def get(self, url: str, arrived: Callable[[], None] = lambda: None) -> bytes | None:
        """The file if it is here. If it is not, `arrived` is called when it is."""
        file = self._files.get(url)
        if url and file is None:
            if url not in self._awaited:
                self._background.start(self._download(url))
            self._awaited.setdefault(url, set()).add(arrived)
        return file or None

    async def _download(self, url: str) -> None:
        try:
            async with self._slots:
                await self._gate.wait(url)
                file = await asyncio.wait_for(self._fetch(url, MAX_FILE + 1), PATIENCE)
        except FAILURES:
            file = b""
        finally:
            awaiting = self._awaited.pop(url)
        self._files[url] = file if len(file) <= MAX_FILE else b""
        for arrived in awaiting:
            arrived()
