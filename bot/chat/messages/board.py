"""A tournament's one public message, and every such message that this process shows."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.chat.faults import REFUSED, Fault
from bot.chat.messages.callout import Callout, CalloutParts
from bot.chat.messages.ids import made_at
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.retries import BLOCKED_FOR
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.places.languages import Languages
from bot.chat.places.places import Places
from bot.chat.screens.names import NUMBERED, numbered
from bot.chat.screens.screen import Screen
from bot.chat.screens.tournaments.board import board
from bot.rooms.view import RoomView, Views
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.tournament import Tournament

PROGRESS_EVERY = 10.0
FIRST_POST_WITHIN = 5.0


class BoardParts(NamedTuple):
    """What every board uses."""

    publisher: Publisher
    places: Places
    languages: Languages
    avatars: Avatars
    tournaments: Tournaments
    callouts: CalloutParts


class Board(Subject):
    def __init__(
        self, tournament: Tournament, parts: BoardParts, done: Callable[[], object]
    ) -> None:
        self._tournament, self._parts, self._done, self.key = tournament, parts, done, tournament.id
        self._rooms: dict[str, RoomView] = {}
        self.first_try: asyncio.Future[Fault | None] = asyncio.get_running_loop().create_future()
        self._message = parts.publisher.public(self, tournament.place)
        self._message.resume(tournament.message)
        parts.publisher.watch(self._message, tournament.place)
        self._callouts = [Callout(tournament, page, parts.callouts) for page in (0, 1)]
        first_leg = _all_seated(tournament) and len(tournament.legs) == 1
        unsent = tournament.callout and tournament.callout.number > tournament.called[0].number
        if unsent or (first_leg and made_at(tournament.message or 0) < tournament.since):
            self._message.move_down()  # A crash came between the change and the move.

    def __str__(self) -> str:
        return f"The message of tournament {self._tournament.id}"

    def changed(self, tournament: Tournament) -> None:
        before = self._tournament
        if tournament.revision >= before.revision:
            self._tournament = tournament
        if not set(before.people).issubset(self._tournament.people):
            self._message.allow_names()
        if _needs_seeing(before, self._tournament):
            self._message.move_down()
        elif before.stage == "sign-up" and before.entrants != self._tournament.entrants:
            self._message.move_down(if_buried=True)
        if _all_seated(self._tournament):
            # Discord posts a notice of each new thread, at the moment of the thread's id.
            self._message.move_down(below=max(filter(None, self._tournament.threads)))
        self._message.refresh()

    def room_changed(self, room: RoomView) -> None:
        """Moves are many, so how far a table has got is shown only every so often."""
        if room.id not in self._rooms and room.home == self._tournament.place:
            self._message.refresh()  # It may have been waiting for its channel.
        self._rooms[room.id], timers = room, self._parts.publisher.shared.timers
        if self not in timers:
            timers.set(self, PROGRESS_EVERY, self._message.refresh)

    async def screen(self, allowed: Allowed) -> Screen:
        say = await self._parts.languages.of(self._tournament.place, self._tournament.locale)
        tournament = self._tournament
        avatars = partial(self._parts.avatars.get, arrived=self._message.refresh)
        if allowed.names:
            return board(tournament, self._rooms, say, avatars)
        tournament = tournament.with_people(numbered(tournament.people, say))
        return board(tournament, self._rooms, say, avatars).with_note(say(NUMBERED))

    async def moved(self, message: int | None) -> None:
        if message:
            await self._parts.tournaments.note_message(self._tournament.id, message)

    async def shown(self, fault: Fault | None) -> None:
        if not self.first_try.done():
            self.first_try.set_result(fault)
        if fault is Fault.CHANNEL_GONE:
            await self._parts.tournaments.lose_place(*self._tournament.place)
        for callout in self._callouts:
            callout.check(self._tournament)
        if fault is Fault.FORBIDDEN:  # Days may pass with no tap to bring another try.
            self._parts.publisher.shared.timers.set(self, BLOCKED_FOR, self._message.refresh)
        if self._tournament.settled and not self._message.busy:
            self._parts.publisher.close(self._message)
            for callout in self._callouts:
                callout.close()
            self._done()


class Boards:
    def __init__(self, parts: BoardParts) -> None:
        self._parts = parts
        self._boards: dict[str, Board] = {}

    def changed(self, tournament: Tournament) -> None:
        to_show = not tournament.settled and self._parts.places.holds(tournament.place.server)
        if to_show and tournament.id not in self._boards:
            done = partial(self._boards.pop, tournament.id)
            self._boards[tournament.id] = Board(tournament, self._parts, done)
        if board := self._boards.get(tournament.id):
            board.changed(tournament)

    def room_changed(self, views: Views) -> None:
        if board := self._boards.get(views.public.tournament or ""):
            board.room_changed(views.public)

    async def refusal(self, tournament_id: str) -> Fault | None:
        """Waits a little for a new sign-up to be posted, and tells why if Discord refused it."""
        if board := self._boards.get(tournament_id):
            for tried in (await asyncio.wait([board.first_try], timeout=FIRST_POST_WITHIN))[0]:
                return tried.result() if tried.result() in REFUSED else None
        return None


def _all_seated(tournament: Tournament) -> bool:
    """Whether a leg is being played, and each of its tables has a thread or the channel."""
    tables = [tournament.threads[table] for table, _ in tournament.open_heats]
    return bool(tables) and all(tables)


def _needs_seeing(before: Tournament, after: Tournament) -> bool:
    """A sign-up may have scrolled far away, and a table in its own channel buries it too."""
    if after.stage == "sign-up":
        opened = after.check_in is not None and before.check_in is None
        return opened or after.callout != before.callout
    shares_channel = after.place.channel in after.threads
    leg_ended = before.stage == "playing" and after.stage != "playing"
    began = len(after.legs) == 1 and _all_seated(after) and not _all_seated(before)
    return began or (leg_ended and shares_channel)
