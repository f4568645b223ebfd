"""One public message, brought up to date one request at a time.

Nothing is queued. Each pass compares the room as it is now with what Discord is known to show,
so a burst of moves costs one edit, and a failure is mended by simply looking again.
"""

import logging
import time
from collections import deque
from contextlib import suppress

from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.hands import BURIED
from bot.chat.messages.latest import Latest
from bot.chat.messages.table.litter import Litter
from bot.chat.messages.table.message import TableMessage, Way
from bot.chat.messages.table.outlet import Outlet
from bot.chat.messages.table.picture import TablePicture
from bot.chat.messages.table.ping import Ping
from bot.chat.messages.table.retries import BLOCKED_FOR, SOON, Retries
from bot.chat.messages.token import Token
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import table
from bot.metrics import STALENESS
from bot.rooms.room import Place, Room
from bot.rooms.seating import lose_table
from bot.store.errors import Unavailable
from render.words import Words, words_for

log = logging.getLogger(__name__)

MOST_DELETIONS_A_MINUTE = 4
"""At this rate something is deleting every table, such as another bot."""


class Table:
    def __init__(self, outlet: Outlet, room: Room, place: Place) -> None:
        self.room, self.place = room, place
        self.say: Words | None = None
        self.held = False
        """A command's own answer is about to become this table."""
        self._outlet, self._store = outlet, outlet.rooms.store
        self.channel = Channel(outlet.client, place, outlet.limit)
        self._litter = Litter(self.channel)
        self.message = TableMessage(room.id, self.channel, self._litter, outlet.rooms.clock)
        self._picture = TablePicture(outlet.pictures)
        self._ping = Ping(outlet, self.channel, place)
        self._compose = Latest(_compose)
        self._loaded = False
        self._saved: int | None = None
        self._stale_since: float | None = None
        self._deletions: deque[float] = deque(maxlen=MOST_DELETIONS_A_MINUTE)
        self._retries = Retries(outlet.rooms.background, self._attempt)

    def changed(self, room: Room) -> None:
        if room.step != self.room.step and self.message.messages_below >= BURIED:
            self.message.replace()
        self.room = room
        self._ping.set_timer(room, self.refresh)
        self.refresh()

    def offer(self, token: Token) -> None:
        """Takes the token of an answer in this channel, in case it is needed."""
        self.message.offer(token)
        if not self.channel.reachable:
            self._retries.hold_off(0)
            self.refresh()

    def post_anew(self) -> None:
        self.message.replace()
        self.try_again()

    def deleted(self) -> None:
        """It comes back at once, unless something deletes it as fast as it is posted."""
        self.message.replace()
        self._deletions.append(time.monotonic())
        full = len(self._deletions) == MOST_DELETIONS_A_MINUTE
        if full and self._deletions[-1] - self._deletions[0] < 60:
            self._retries.hold_off(BLOCKED_FOR)
        self.refresh()

    def discard(self, message: int, token: Token | None = None) -> None:
        self._litter.add(message, token)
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
        self._stale_since = self._stale_since or time.monotonic()
        if not self.held:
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
            self._retries.failures, self._stale_since = 0, None
            return await self._retire()
        except Unavailable:
            self._retries.back_off()
        except FAILURES as error:
            log.warning("The table of room %s is behind: %s", self.room.id, describe(error))
            await self._failed(diagnose(error))
        return False

    async def _next_request(self) -> bool:
        say, message = await self._load(), self.message
        here = self.place in self.room.tables
        if message.id and message.id != self._saved:
            saving = message.id
            await self._store.messages.set_table(self.room.id, self.place.channel, saving)
            self._saved = saving
        elif message.id and not here:
            message.remove()
        elif self._litter:
            await self._litter.clear_one()
        elif self._ping.outdated(self.room):
            self._litter.add(self._ping.message)
            await self._litter.clear_one()
            await self._ping.deleted(self.room)
        elif here and (way := message.way(self._screen(say), live=self.room.live)):
            await self._show(way, say)
        elif self._ping.due(self.room):
            await self._ping.send(self.room, say)
        else:
            return False
        return True

    async def _load(self) -> Words:
        if not self._loaded:
            posted = await self._store.messages.get(self.room.id, self.place.channel)
            self._saved, self._ping.message = posted
            self.message.resume(posted.table)
            self._loaded = True
        if (say := self.say) is None:
            language = (await self._store.servers.get(self.place.server)).language
            locale = language or self.channel.locale or self.room.locale_at(self.place)
            self.say = say = words_for(locale)
        return say

    def _screen(self, say: Words) -> Screen:
        urls = (person.avatar for person in self.room.people)
        avatars = {url: self._outlet.avatars.get(url, self.refresh) for url in urls}
        return self._picture.permitted(self._compose(self.room, say, avatars), say)

    async def _show(self, way: Way, say: Words) -> None:
        stale_since = self._stale_since or time.monotonic()
        if not way.by_token:
            await self.channel.wait_turn(stale_since)
        # Composed after the wait, so that it shows the latest move.
        screen, self._stale_since = self._screen(say), None
        sent, follows = await self._picture.prepare(screen, rationed=self.room.phase == "playing")
        if follows and sent == self.message.shown and not way.posts:
            return
        try:
            fresh = await self.message.write(way, sent)
        except FAILURES as error:
            self._stale_since = stale_since
            if not self._adapt(diagnose(error), way, screen if sent.picture else None):
                raise
        else:
            if fresh and not (way.posts and self._retries.failures):
                self.message.shown = sent if follows else screen
            STALENESS.observe(time.monotonic() - stale_since)

    def _adapt(self, fault: Fault, way: Way, pictured: Screen | None) -> bool:
        """Gives up whatever Discord refused: the message, the token, then the picture."""
        if fault in (Fault.MESSAGE_GONE, Fault.MESSAGE_FROZEN) and not way.posts:
            if wanted := self.room.live or self.room.phase == "over":
                self.message.give_up_token(way, fault, pictured=False)
                self.message.replace()
            return wanted
        if fault in (Fault.PASSING, Fault.CHANNEL_GONE):
            return False
        if way.by_token and self.message.give_up_token(way, fault, pictured=bool(pictured)):
            return True
        if pictured and fault is Fault.FORBIDDEN:
            self._picture.may_attach = False
        elif pictured:
            self._picture.refused(pictured)
        return bool(pictured)

    async def _failed(self, fault: Fault) -> None:
        if fault is Fault.PASSING and self._retries.back_off():
            return
        self._retries.hold_off(BLOCKED_FOR if fault is Fault.FORBIDDEN else SOON)
        if fault is Fault.FORBIDDEN:
            self._outlet.hands.warn(self.room.id, self.place.channel, self.channel.obstacle())
        with suppress(Unavailable):
            if fault is Fault.CHANNEL_GONE and not self.room.ended:
                self.message.id = self._ping.message = None
                await self._outlet.rooms.change(
                    self.room.id, lambda room, moment: lose_table(room, self.place, moment)
                )
            await self._retire()

    async def _retire(self) -> bool:
        """A table that is no longer live is forgotten. True if its room changed meanwhile."""
        room = self.room
        if room.live and self.place in room.tables:
            return False
        if not self._outlet.client.is_ready() and not self.channel.reachable:
            return False  # Its server may yet turn out to have the bot.
        if not self.channel.reachable and self._outlet.hands.answering(room.id):
            return False  # The answer may bring a token that can show the last screen.
        await self._store.messages.settle(room.id, self.place.channel, room.revision)
        if self.room is room:
            self._outlet.done(room.id, self.place.channel)
        return self.room is not room


def _compose(room: Room, say: Words, avatars: dict[str, bytes | None]) -> Screen:
    return table(room, say, avatars.get)
