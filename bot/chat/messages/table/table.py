"""One public message, brought up to date one request at a time.

Nothing is queued. Each pass compares the room as it is now with what Discord is known to show,
so a burst of moves costs one edit, and a failure is mended by simply looking again.
"""

import logging
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.background import Background
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.hand import BURIED
from bot.chat.messages.live.retries import BLOCKED_FOR, SOON, Retries
from bot.chat.messages.live.token import Token
from bot.chat.messages.pictures.picture import TablePicture
from bot.chat.messages.ping import Ping
from bot.chat.messages.table.composer import Composer
from bot.chat.messages.table.message import TableMessage
from bot.chat.messages.table.writer import Writer
from bot.chat.screens.screen import Screen
from bot.errors import Unavailable
from bot.rooms.view import RoomView
from render.words import Words

log = logging.getLogger(__name__)


class Owner(Protocol):
    def posted(self, table: "Table") -> None:
        """It is a new message, below all that came before."""

    def idle(self, table: "Table", *, frozen: bool) -> None:
        """It has done all that it can. If `frozen`, that still leaves it behind."""

    def blocked(self, table: "Table") -> None:
        """Discord forbids the bot to write there."""

    async def channel_gone(self, table: "Table") -> None: ...

    async def retire(self, table: "Table") -> None:
        """The table has nothing more to do for a room that is not live there."""


class Table:
    def __init__(
        self,
        room: RoomView,
        message: TableMessage,
        composer: Composer,
        picture: TablePicture,
        ping: Ping,
        owner: Owner,
        background: Background,
    ) -> None:
        self.room, self.place, self.message = room, message.channel.place, message
        self._composer, self._picture, self._ping, self._owner = composer, picture, ping, owner
        self._writer = Writer(message.channel, message, picture)
        self._retries = Retries(background, self._attempt)
        self.expected = False
        """A command's own answer is about to become this table."""

    @property
    def live(self) -> bool:
        return self.room.live and self.place in self.room.tables

    def changed(self, room: RoomView) -> None:
        before = None if room is self.room else self.room
        moved_on = before and (room.step != before.step or room.phase == "lobby")
        if moved_on and self.message.messages_below >= BURIED:
            self.message.replace()
        self.room = room
        self._ping.changed(before, room)
        self.refresh()

    def offer(self, token: Token) -> None:
        """Takes the token of an answer in this channel, in case it is needed."""
        self.message.offer(token)
        if not self.message.channel.reachable:
            self._retries.hold_off(0)
        self.refresh()

    def post_anew(self) -> None:
        self.message.replace()
        self.try_again()

    def deleted(self) -> None:
        """It comes back at once, unless something deletes it as fast as it is posted."""
        if self.message.deleted_too_often():
            self._retries.hold_off(BLOCKED_FOR)
        self.message.replace()
        self.refresh()

    def rewrite(self) -> None:
        """A menu goes on showing a refused choice until its message is written again."""
        self.message.shown = None
        self.refresh()

    def retranslate(self) -> None:
        self._composer.forget_words()
        self.refresh()

    def try_again(self) -> None:
        """Something has changed that may have been in the way, such as a permission."""
        self._picture.may_attach = True
        self._retries.hold_off(0)
        self.refresh()

    def permitted(self, *, post: bool, attach: bool) -> None:
        """Each interaction says what the bot may do in its channel."""
        if self._retries.blocked and post:
            self._retries.hold_off(SOON)
        elif attach == self._picture.may_attach:
            return
        self._picture.may_attach = attach
        self.refresh()

    def refresh(self) -> None:
        self._writer.stale()
        if not self.expected:
            self._retries.start()

    def close(self) -> None:
        self._retries.close()
        self._ping.close()
        self._picture.close()

    async def _attempt(self) -> bool:
        """False when there is nothing more to do for now."""
        try:
            if await self._next_request():
                return True
            self._retries.failures = 0
            self._writer.current()
            room = self.room
            if not self.live:
                await self._owner.retire(self)
            return self.room is not room
        except Unavailable:
            self._retries.back_off()
        except FAILURES as error:
            log.warning("The table of room %s is behind: %s", self.room.id, describe(error))
            await self._failed(diagnose(error))
        return False

    async def _next_request(self) -> bool:
        message = self.message
        if not message.loaded:
            self._ping.message, self._ping.sent = await message.load()
        say = await self._composer.words(self.room)
        here = self.place in self.room.tables
        if message.unsaved:
            await message.save()
            self._owner.posted(self)
        elif message.id and not here:
            message.remove()
        elif message.litter:
            await message.litter.clear_one()
        elif self._ping.outdated(self.room):
            await self._ping.delete(self.room)
        elif here and (way := message.way(self._screen(say), live=self.room.live)):
            await self._writer.write(way, self.room, partial(self._screen, say))
        elif reminder := self._ping.due(self.room):
            await self._ping.send(self.room, reminder, say)
        else:
            self._ping.set_timer(self.room, self.refresh)
            self._owner.idle(self, frozen=here and self._screen(say) != message.shown)
            return False
        return True

    def _screen(self, say: Words) -> Screen:
        return self._picture.permitted(self._composer.screen(self.room, say, self.refresh), say)

    async def _failed(self, fault: Fault) -> None:
        if fault is Fault.PASSING and self._retries.back_off():
            return
        self._retries.hold_off(BLOCKED_FOR if fault is Fault.FORBIDDEN else SOON)
        if fault is Fault.FORBIDDEN:
            self._owner.blocked(self)
        with suppress(Unavailable):
            if fault is Fault.CHANNEL_GONE:
                self.message.id = self._ping.message = None
                await self._owner.channel_gone(self)
            if not self.live:
                await self._owner.retire(self)
