"""Drawing pictures off the event loop, so that no tap waits for one."""

import asyncio
import atexit
import logging
from concurrent.futures import ThreadPoolExecutor

from bot.chat.messages.pictures.painter import Draw, Painter

log = logging.getLogger(__name__)

LATE = 2.0
"""A screen whose picture takes longer goes as text, and the picture follows."""

# One thread holds the queue, and waits for the painter. The painter's priority is not lowered,
# because on a busy machine it would then starve.
_THREAD, _PAINTER = ThreadPoolExecutor(1, "pictures"), Painter()
atexit.register(_PAINTER.close)


class Undrawable(Exception):
    """A picture failed. The text beside it can still be sent."""


class Drawing:
    """One picture, queued as soon as this is made."""

    waiting = 0
    """How many are queued in the whole process."""

    def __init__(self, draw: Draw) -> None:
        self._file = asyncio.wrap_future(_THREAD.submit(_PAINTER.paint, draw))
        self._file.add_done_callback(_finished)
        Drawing.waiting += 1

    async def file(self, patience: float | None = None) -> bytes | None:
        """None if it is not ready in time; it can be waited for again. Raises `Undrawable`."""
        await asyncio.wait([self._file], timeout=patience)
        if not self._file.done():
            return None
        if error := self._file.exception():
            raise Undrawable from error
        return self._file.result()

    def cancel(self) -> None:
        self._file.cancel()


def _finished(file: asyncio.Future[bytes]) -> None:
    Drawing.waiting -= 1
    if not file.cancelled() and (error := file.exception()):
        log.error("A picture could not be drawn", exc_info=error)
