"""One tournament in Discord, brought up to date one request at a time, as a table is."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.background import Background
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.retries import BLOCKED_FOR, SOON, Retries
from bot.chat.messages.threads import Threads
from bot.chat.messages.tournament.message import BoardMessage
from bot.chat.screens.table import Avatars
from bot.chat.screens.tournament import board
from bot.clock import Clock
from bot.errors import Unavailable
from bot.rooms.refusals import Refusal
from bot.rooms.view import RoomView
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.tournament import Tournament
from render.words import Words

log = logging.getLogger(__name__)

PROGRESS_EVERY = 10.0
LINGER = 60.0
"""The threads stay open this long after the end, for the last tables to show their results."""


class Board:
    def __init__(
        self,
        tournament: Tournament,
        tournaments: Tournaments,
        message: BoardMessage,
        threads: Threads,
        words: Callable[[Tournament], Awaitable[Words | None]],
        avatars: Avatars,
        clock: Clock,
        background: Background,
    ) -> None:
        """`words` gives None while the bot is not known to be in the server."""
        self.tournament, self._tournaments, self._clock = tournament, tournaments, clock
        self._message, self._threads, self._words, self._avatars = message, threads, words, avatars
        self._rooms: dict[str, RoomView] = {}
        self._shown_rooms: dict[str, RoomView] = {}
        self._retries = Retries(background, self._attempt)
        self._timer: asyncio.TimerHandle | None = None

    def changed(self, tournament: Tournament) -> None:
        before = self.tournament
        if tournament.revision >= before.revision:
            self.tournament = tournament
        # A sign-up may have scrolled far away by the time that it begins.
        self._message.to_replace |= before.stage == "sign-up" and tournament.stage == "playing"
        self.refresh()

    def room_changed(self, room: RoomView) -> None:
        """Moves are many, so how far a table has got is shown only every so often."""
        self._rooms[room.id] = room
        if self._timer is None:
            self._wake_in(PROGRESS_EVERY)

    def deleted(self) -> None:
        self._message.shown, self._message.to_replace = None, True
        self._retries.hold_off(SOON)
        self.refresh()

    def refresh(self) -> None:
        self._shown_rooms = dict(self._rooms)
        self._retries.start()

    def close(self) -> None:
        self._retries.close()
        if self._timer:
            self._timer.cancel()

    def _wake_in(self, seconds: float) -> None:
        def wake() -> None:
            self._timer = None
            self.refresh()

        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, wake)

    async def _attempt(self) -> bool:
        try:
            more = await self._next_request()
            self._retries.failures = 0
            return more
        except (Unavailable, *FAILURES) as error:
            log.warning("Tournament %s is behind: %s", self.tournament.id, describe(error))
            with suppress(Unavailable, Refusal):
                await self._failed(diagnose(error))
        return False

    async def _next_request(self) -> bool:
        if (say := await self._words(self.tournament)) is None:
            return False
        tournament = self.tournament
        waiting = [table for table, _ in tournament.open_heats if not tournament.threads[table]]
        if waiting and not self._threads.known_in(tournament.place.server):
            self._wake_in(SOON)
            return False
        if waiting:
            thread = await self._threads.find_or_make(tournament, waiting[0], say)
            await self._tournaments.note_thread(tournament.id, waiting[0], thread)
            return True
        screen = board(tournament, self._shown_rooms, say, self._avatars)
        if screen != self._message.shown:
            await self._message.write(tournament, screen)
            return True
        if tournament.ended:
            await self._finish(tournament)
        return False

    async def _finish(self, tournament: Tournament) -> None:
        if (left := tournament.since + LINGER - self._clock()) > 0:
            return self._wake_in(left + 0.01)
        await self._threads.archive(tournament)
        return await self._tournaments.note_settled(tournament.id)

    async def _failed(self, fault: Fault) -> None:
        if fault is Fault.PASSING:
            self._retries.back_off()
            # The gateway needs a moment to tell of a thread whose answer was lost.
            return self._retries.hold_off(SOON)
        tournament = self.tournament
        if tournament.ended:
            return await self._tournaments.note_settled(tournament.id)
        threadless = any(not tournament.threads[table] for table, _ in tournament.open_heats)
        if threadless or fault is Fault.CHANNEL_GONE:
            await self._tournaments.cancel(tournament.id, "no threads")
        self._retries.hold_off(SOON if threadless else BLOCKED_FOR)
        return self._wake_in(SOON if threadless else BLOCKED_FOR)
