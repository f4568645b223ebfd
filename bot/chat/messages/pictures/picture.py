"""One message's picture. If it is rationed, late, undrawable or refused, the text goes alone."""

import asyncio
from collections.abc import Callable

from bot.chat.messages.pictures.painter import Painter
from bot.chat.messages.pictures.ration import Ration
from bot.chat.screens.screen import Screen

LATE = 1.5
"""A screen whose picture takes longer goes as text, and the picture follows."""


class MessagePicture:
    def __init__(self, painter: Painter, ration: Ration) -> None:
        self.rationed = False
        """Whether the last screen went as text because pictures were short."""
        self._painter, self._ration = painter, ration
        self._refused: Screen | None = None
        self._drawing: tuple[Screen, asyncio.Future[bytes]] | None = None

    @property
    def follows(self) -> bool:
        """Whether the last screen went as text, with its picture still to come."""
        return self._drawing is not None

    def refused(self, screen: Screen) -> None:
        self._refused = screen

    async def prepare(self, screen: Screen, arrived: Callable[[], None]) -> Screen:
        """The screen with its picture drawn, or else as text. A late picture calls `arrived`."""
        if self._drawing and self._drawing[0] != screen:
            self.close()
        if not self._drawing:
            wanted = screen.picture if screen != self._refused else None
            self.rationed = bool(wanted) and not self._ration.allows(screen)
            if self.rationed or not wanted:
                return screen.without_picture()
            self._drawing = screen, self._painter.paint(wanted.draw)
            if self._painter.busy_for < LATE:
                await asyncio.wait([self._drawing[1]], timeout=LATE)
        if not self._drawing or self._drawing[0] != screen:  # A newer screen has overtaken it.
            return screen.without_picture()
        if not (file := self._drawing[1]).done():
            file.add_done_callback(lambda _: None if file.cancelled() else arrived())
            return screen.without_picture()
        self._drawing = None
        failed = file.cancelled() or file.exception()
        return screen.without_picture() if failed else screen.with_file(file.result())

    def close(self) -> None:
        if self._drawing:
            self._drawing[1].cancel()
            self._drawing = None
