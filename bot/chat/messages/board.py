"""A tournament's one public message, and every such message that this process shows."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat.faults import Fault
from bot.chat.messages.live.subject import Context, Subject, Wanted
from bot.chat.messages.news import SignUpNews
from bot.chat.messages.notifier import Notifier
from bot.chat.messages.parts import Parts
from bot.chat.screens.tournaments.board import board
from bot.rooms.view import RoomView, Views
from bot.service.front_end_state import MessageName
from bot.tournaments.tournament import Tournament

PROGRESS_EVERY = 10.0
LONGEST_WAIT = 5.0


class Board(Subject):
    def __init__(self, tournament: Tournament, parts: Parts, done: Callable[[], object]) -> None:
        self._tournament, self._parts, self._done = tournament, parts, done
        self._rooms: dict[str, RoomView] = {}
        owner, place = tournament.id, tournament.place
        self.message = parts.publisher.stored(self, MessageName(owner, "board", place))
        self._news = SignUpNews(tournament, parts)
        self._notifier = Notifier(self._news, owner, place, parts, self._finish, pages=2)
        parts.publisher.watch(self.message, place)

    def changed(self, tournament: Tournament) -> None:
        before = self._tournament
        self._tournament = after = tournament if tournament.revision >= before.revision else before
        if _needs_seeing(before, after):
            self.message.move_down()
        elif before.stage == "sign-up" and before.entrants != after.entrants:
            self.message.move_down(if_buried=True)
        if _all_seated(after):
            # Discord posts a notice of each new thread, at the moment of the thread's id.
            self.message.move_down(below=max(filter(None, after.threads)))
        self.message.refresh()

    def room_changed(self, room: RoomView) -> None:
        """Moves are many, so how far a table has got is shown only every so often."""
        if room.id not in self._rooms and room.home == self._tournament.place:
            self.message.refresh()  # The board may have been waiting for its channel.
        self._rooms[room.id], timers = room, self._parts.publisher.shared.timers
        if self not in timers:
            timers.set(self, PROGRESS_EVERY, self.message.refresh)

    async def wanted(self, context: Context) -> Wanted:
        say = await self._parts.languages.of(self._tournament.place, self._tournament.locale)
        self._news.tournament = self._tournament
        avatars = partial(self._parts.avatars.get, arrived=self.message.refresh)
        tournament = self._tournament
        offers = await self._parts.service.tournaments.public_offers(tournament)
        screen = board(context.named(tournament, say), offers, self._rooms, say, avatars)
        return Wanted(screen, comes_back=not tournament.settled)

    async def shown(self, fault: Fault | None) -> None:
        if fault is Fault.CHANNEL_GONE:
            await self._parts.service.upkeep.lose_channel(self._tournament.place)
        if self._parts.places.known(self._tournament.place):
            self._notifier.refresh()

    async def _finish(self) -> None:
        if self._tournament.settled and not (self.message.busy or self._notifier.busy):
            self._parts.publisher.close(self.message)
            self._notifier.close()
            self._done()


class Boards:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._boards: dict[str, Board] = {}

    def changed(self, tournament: Tournament) -> None:
        """A settled one changes only when someone in it is forgotten, and is then edited again."""
        to_show = self._parts.places.holds(tournament.place.server)
        if to_show and tournament.id not in self._boards:
            done = partial(self._boards.pop, tournament.id)
            self._boards[tournament.id] = Board(tournament, self._parts, done)
        if board := self._boards.get(tournament.id):
            board.changed(tournament)

    def room_changed(self, views: Views) -> None:
        if board := self._boards.get(views.public.tournament or ""):
            board.room_changed(views.public)

    async def fault(self, tournament_id: str) -> Fault | None:
        """Waits a little for a board to be brought up to date, and returns what is in the way."""
        if (board := self._boards.get(tournament_id)) is None:
            return None
        with suppress(TimeoutError):
            return await asyncio.wait_for(board.message.tried(), LONGEST_WAIT)
        return Fault.PASSING


def _all_seated(tournament: Tournament) -> bool:
    """Whether a leg is being played, and each of its tables has a thread or the channel."""
    tables = [tournament.threads[table] for table, _ in tournament.open_heats]
    return bool(tables) and all(tables)


def _needs_seeing(before: Tournament, after: Tournament) -> bool:
    """A sign-up may have scrolled far away, and a table in its own channel buries it too."""
    if after.stage == "sign-up":
        opened = after.check_in is not None and before.check_in is None
        return opened or after.announcement != before.announcement
    if after.place.channel in after.threads:  # In a leg, it would come between table and hands.
        return before.stage == "playing" and after.stage != "playing"
    return len(after.legs) == 1 and _all_seated(after) and not _all_seated(before)
