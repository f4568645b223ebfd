"""One public message, brought up to date one request at a time.

Nothing is queued. Each pass compares the room as it is now with what Discord is known to show,
so a burst of moves costs one edit, and a failure is mended by simply looking again.
"""

import logging
import time
from collections import deque
from contextlib import suppress

import discord

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.publishing.attempts import BLOCKED_FOR, SOON, Attempts
from bot.chat.publishing.channel import Channel
from bot.chat.publishing.hands import BURIED
from bot.chat.publishing.latest import Latest
from bot.chat.publishing.outlet import Outlet
from bot.chat.publishing.ping import Ping
from bot.chat.screen import Screen, lines, small
from bot.chat.screens.table import table
from bot.chat.token import Token
from bot.metrics import STALENESS
from bot.rooms.room import Place, Room
from bot.rooms.seating import lose_table
from bot.store.errors import Unavailable
from render.words import Words, words_for

log = logging.getLogger(__name__)

MAX_AGE = 55 * 60
"""Discord rations edits to messages over an hour old."""
DELETIONS = 4
"""In a minute."""


class Table:
    def __init__(self, outlet: Outlet, room: Room, place: Place) -> None:
        self.room, self.place = room, place
        self.message: int | None = None
        self.token: Token | None = None
        self.say: Words | None = None
        self.messages_below = 0
        self.held = False
        """A command's own answer is about to become this table."""
        self._outlet, self._store = outlet, outlet.rooms.store
        self._channel = Channel(outlet.client, place, outlet.spacing)
        self._ping = Ping(outlet, self._channel, place)
        self._compose = Latest(_compose)
        self._loaded = False
        self._saved: int | None = None
        self._shown: Screen | None = None
        self._stale_since: float | None = None
        self._litter: list[int] = []
        self._post_anew = False
        self._deletions: deque[float] = deque(maxlen=DELETIONS)
        self._rejected: Screen | None = None
        self._may_attach = True
        self._attempts = Attempts(outlet.rooms.background, self._attempt)

    def changed(self, room: Room) -> None:
        if room.step != self.room.step and self.messages_below >= BURIED:
            self._post_anew = True
        self.room = room
        self._ping.set_timer(room, self.refresh)
        self.refresh()

    def adopt(self, token: Token) -> None:
        """Makes a command's public answer the table."""
        self.discard(self.message)
        self.message, self.token, self._shown = token.message, token, None

    def post_anew(self) -> None:
        self._post_anew = True
        self.try_again()

    def deleted(self) -> None:
        """It comes back at once, unless something deletes it as fast as it is posted."""
        self._post_anew = True
        self._deletions.append(time.monotonic())
        if len(self._deletions) == DELETIONS and self._deletions[-1] - self._deletions[0] < 60:
            self._attempts.hold_off(BLOCKED_FOR)
        self.refresh()

    def discard(self, message: int | None) -> None:
        if message and message not in self._litter:
            self._litter.append(message)

    def try_again(self) -> None:
        """Something has changed that may have been in the way, such as a permission."""
        self._may_attach = True
        self._attempts.hold_off(0)
        self.refresh()

    def permitted(self, *, post: bool, attach: bool) -> None:
        """Each interaction says what the bot may do in its channel."""
        if self._attempts.blocked and post:
            self._attempts.hold_off(SOON)
        elif attach == self._may_attach:
            return
        self._may_attach = attach
        self.refresh()

    def refresh(self) -> None:
        self._stale_since = self._stale_since or time.monotonic()
        if not self.held:
            self._attempts.start()

    async def _attempt(self) -> bool:
        """False when there is nothing more to do for now."""
        try:
            if await self._next_request():
                return True
            self._attempts.failures, self._stale_since = 0, None
            return await self._retire()
        except Unavailable:
            self._attempts.back_off()
        except FAILURES as error:
            log.warning("The table of room %s is behind: %s", self.room.id, describe(error))
            await self._failed(diagnose(error))
        return False

    async def _next_request(self) -> bool:
        say = await self._load()
        if self.message != self._saved and self.message:
            await self._store.messages.set_table(self.room.id, self.place.channel, self.message)
            self._saved = self.message
        elif self.place not in self.room.tables and self.message:
            self.discard(self.message)
            self.message = None
        elif self._ping.outdated(self.room):
            await self._delete(self._ping.message)
            await self._ping.deleted(self.room)
        elif self._litter:
            await self._delete(self._litter[0])
            del self._litter[0]
        elif self.place in self.room.tables and (
            self._post_anew or self._screen(say) != self._shown
        ):
            await self._show(say)
        elif self._ping.due(self.room):
            await self._ping.send(self.room, say)
        else:
            return False
        return True

    async def _load(self) -> Words:
        if not self._loaded:
            posted = await self._store.messages.get(self.room.id, self.place.channel)
            self._saved, self._ping.message = posted
            self.message, self._loaded = self.message or posted.table, True
        if (say := self.say) is None:
            language = (await self._store.servers.get(self.place.server)).language
            self.say = say = words_for(language or self._channel.locale())
        return say

    def _screen(self, say: Words) -> Screen:
        urls = (person.avatar for person in self.room.people)
        avatars = {url: self._outlet.avatars.get(url, self.refresh) for url in urls}
        screen = self._compose(self.room, say, avatars)
        if screen.picture and not self._may_attach:
            note = say("Give me **Attach Files** in this channel, and I will draw the table.")
            return screen._replace(picture=None, text=lines(screen.text, small(note)))
        return screen

    async def _show(self, say: Words) -> None:
        old = self.message
        posting = old is None or self._post_anew or self._too_old(old)
        token = self.token if self.token and self.token.live and not posting else None
        stale_since = self._stale_since or time.monotonic()
        if not token:
            await self._outlet.requests.spend(stale_since)
        # Composed after the wait, so that it shows the latest move.
        screen = sent = self._screen(say)
        if screen == self._rejected or (
            self.room.phase == "playing" and not self._outlet.may_draw()
        ):
            sent = screen.without_picture()
        self._shown = self._stale_since = None
        try:
            if token:
                await token.edit(sent)
            elif old and not posting:
                await self._channel.edit(old, sent)
            elif not await self._post(sent):
                return
        except FAILURES as error:
            self._stale_since = stale_since
            if not self._adapt(error, token, screen if sent.picture else None, posting):
                raise
        else:
            self._shown = screen
            STALENESS.observe(time.monotonic() - stale_since)

    async def _post(self, screen: Screen) -> bool:
        """False if Discord may have answered with a message from an earlier try."""
        old, began = self.message, discord.utils.utcnow()
        self.message = await self._channel.post(screen, self.room.id, old)
        self.token, self.messages_below, self._post_anew = None, 0, False
        self.discard(old)
        return not self._attempts.failures and discord.utils.snowflake_time(self.message) >= began

    def _adapt(
        self, error: Exception, token: Token | None, pictured: Screen | None, posting: bool
    ) -> bool:
        """Gives up whatever Discord refused: the message, the token, then the picture."""
        fault = diagnose(error)
        if fault in (Fault.MESSAGE_GONE, Fault.MESSAGE_FROZEN) and not posting:
            self._post_anew = self.room.live or self.room.phase == "over"
            return self._post_anew
        if fault in (Fault.PASSING, Fault.CHANNEL_GONE):
            return False
        if token:
            self.token = None
        elif pictured and fault is Fault.FORBIDDEN:
            self._may_attach = False
        elif pictured:
            self._rejected = pictured
        return bool(token or pictured)

    async def _failed(self, fault: Fault) -> None:
        if fault is Fault.PASSING and self._attempts.back_off():
            return
        self._attempts.hold_off(BLOCKED_FOR if fault is Fault.FORBIDDEN else SOON)
        if fault is Fault.FORBIDDEN:
            self._outlet.hands.warn(self.room.id, self.place.channel, self._channel.missing())
        with suppress(Unavailable):
            if fault is Fault.CHANNEL_GONE and not self.room.ended:
                self.message = self._ping.message = None
                await self._outlet.rooms.change(
                    self.room.id, lambda room, moment: lose_table(room, self.place, moment)
                )
            await self._retire()

    async def _retire(self) -> bool:
        """A table that is no longer live is forgotten. True if its room changed meanwhile."""
        room = self.room
        if room.live and self.place in room.tables:
            return False
        await self._store.messages.settle(room.id, self.place.channel, room.revision)
        if self.room is room:
            self._outlet.done(room.id, self.place.channel)
        return self.room is not room

    async def _delete(self, message: int | None) -> None:
        if message is None:
            return
        await self._outlet.requests.spend(time.monotonic())
        try:
            await self._channel.delete(message)
        except FAILURES as error:
            if diagnose(error) is Fault.PASSING:
                raise

    def _too_old(self, message: int) -> bool:
        age = discord.utils.utcnow() - discord.utils.snowflake_time(message)
        return self.room.live and age.total_seconds() > MAX_AGE


def _compose(room: Room, say: Words, avatars: dict[str, bytes | None]) -> Screen:
    return table(room, say, avatars.get)
