"""Several people, or one, at one keyboard: what their keys ask of the service."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from bot.clock import Clock
from bot.rooms import commands
from bot.rooms.events import Sitter
from bot.rooms.seat import Person
from bot.rooms.venue import KEYBOARD, Place, Venue
from bot.rooms.view import RoomView, Views
from bot.service.coach import Coach
from bot.service.opener import Opener
from bot.service.outages import Outages
from bot.service.results import Results
from bot.service.rooms import Rooms
from bot.terminal.plan import MatchPlan
from cards.coach import Advice, Review
from cards.moves import Move
from render.record import record
from render.seats import Cast
from render.words import Words, phrase

NOT_SAVED = phrase("That could not be saved. Free some disk space, then try again.")


class OneKeyboard:
    """This is the service's `FrontEnd` in a terminal: one place, which is always heard."""

    def __init__(self, clock: Clock) -> None:
        self._none = Outages(clock)

    def holds(self, server: int) -> bool:
        return True

    def venue(self, place: Place) -> Venue:
        return KEYBOARD

    def parent_of(self, place: Place) -> int | None:
        return None

    def lacks_threads(self, place: Place) -> bool:
        return True

    def frozen(self, place: Place) -> None:
        return None

    async def outages(self, server: int) -> Outages:
        return self._none

    def last_unheard(self, person: int) -> float:
        return 0


class HotSeat:
    def __init__(
        self,
        rooms: Rooms,
        opener: Opener,
        results: Results,
        coach: Coach,
        clock: Clock,
        folder: Path,
        say: Words,
        kept: Views | None,
    ) -> None:
        self._rooms, self._opener, self._results, self._folder = rooms, opener, results, folder
        self._coach, self.clock, self.say = coach, clock, say
        self.latest = kept
        """The room as last committed."""
        self.on_change: Callable[[], None] = lambda: None
        rooms.listeners.append(self._changed)

    @property
    def views(self) -> Views:
        assert self.latest is not None
        return self.latest

    @property
    def room(self) -> RoomView:
        return self.views.public

    @property
    def kept(self) -> RoomView | None:
        """Returns the match that can be resumed, if there is one."""
        return None if self.latest is None or self.room.ended else self.room

    async def start(self, plan: MatchPlan) -> None:
        """Ends any kept match and deals a new one. `BadName` is raised before anything is ended."""
        host, opening = plan.opening(self.say)
        if self.kept:
            await self.submit(commands.End())
        await self._opener.open(host, opening)

    async def submit(self, command: commands.Command) -> None:
        """Submits a command as the host, who is the first person."""
        await self._rooms.submit(self.room.id, self.room.people[0], command)

    async def move(self, seat: int, move: Move) -> None:
        who = self.room.seats[seat].person
        assert who is not None
        await self._rooms.submit(self.room.id, who, commands.MakeMove(self.room.step, move))

    async def hint(self) -> Advice:
        return await self._coach.hint(self.room.id, self.room.people[0])

    async def review(self, who: Person) -> Review:
        room, say = self.room, self.say
        text = record(room, await self._results.entries_to_review(who, room), say)
        return await self._coach.review(room, who, text, Cast(room, say).name(Sitter(who.id)))

    async def save_record(self) -> Path:
        """Writes the record in the working folder, or else beside the database.

        Raises `OSError`.
        """
        room = self.room
        text = record(room, await self._results.entries(room.people[0], room), self.say)
        stem = f"{room.game.key}-{room.code}"
        try:
            return _write_new(Path(), stem, text)
        except OSError:
            return _write_new(self._folder, stem, text)

    def _changed(self, views: Views) -> None:
        self.latest = views
        self.on_change()


def _write_new(folder: Path, stem: str, text: str) -> Path:
    for copy in count(1):
        path = folder / (f"{stem}.txt" if copy == 1 else f"{stem}-{copy}.txt")
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    try:
        path.write_text(text, "utf-8")
    except OSError:
        path.unlink()
        raise
    return path
