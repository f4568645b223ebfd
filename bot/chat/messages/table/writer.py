"""One write of a table, and what is given up when Discord refuses it."""

import time
from collections.abc import Callable

from bot.chat.messages.faults import FAILURES, Fault, diagnose
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.pictures.picture import TablePicture
from bot.chat.messages.table.message import TableMessage, Way
from bot.chat.screens.screen import Screen
from bot.metrics import STALENESS
from bot.rooms.view import RoomView


class Writer:
    def __init__(self, channel: Channel, message: TableMessage, picture: TablePicture) -> None:
        self._channel, self._message, self._picture = channel, message, picture
        self._stale_since: float | None = None
        self._last_failed = False

    def stale(self) -> None:
        """The room has changed. The table that has been behind for longest goes first."""
        self._stale_since = self._stale_since or time.monotonic()

    def current(self) -> None:
        self._stale_since = None

    async def write(self, way: Way, room: RoomView, latest: Callable[[], Screen]) -> None:
        """Raises a failure that giving something up will not mend."""
        stale_since = self._stale_since or time.monotonic()
        if not way.by_token:
            await self._channel.wait_turn(stale_since)
        # It is composed after the wait, so that it shows the latest move.
        screen, self._stale_since = latest(), None
        sent, follows = await self._picture.prepare(screen, rationed=room.phase == "playing")
        if follows and sent == self._message.shown and not way.posts:
            return
        # A post that is tried again may be answered with the message of the first try.
        doubtful, self._last_failed = way.posts and self._last_failed, True
        try:
            if await self._message.write(way, sent) and not doubtful:
                self._message.shown = sent if follows else screen
        except FAILURES as error:
            self._stale_since = stale_since
            if not self._adapt(diagnose(error), way, room, screen if sent.picture else None):
                raise
        else:
            self._last_failed = False
            STALENESS.observe(time.monotonic() - stale_since)

    def _adapt(self, fault: Fault, way: Way, room: RoomView, pictured: Screen | None) -> bool:
        """Gives up whatever Discord refused: the message, the token, then the picture."""
        if fault in (Fault.MESSAGE_GONE, Fault.MESSAGE_FROZEN) and not way.posts:
            if wanted := room.live or room.phase == "over":
                self._message.give_up_token(way, fault, pictured=False)
                self._message.replace()
            return wanted
        if fault in (Fault.PASSING, Fault.CHANNEL_GONE):
            return False
        if way.by_token and self._message.give_up_token(way, fault, pictured=bool(pictured)):
            return True
        if pictured and fault is Fault.FORBIDDEN:
            self._picture.may_attach = False
        elif pictured:
            self._picture.refused(pictured)
        return bool(pictured)
