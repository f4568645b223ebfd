"""One sitting at the keyboard: the rooms, and the file that keeps a match between sittings."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from random import Random

from bot.rooms import playing, seating
from bot.rooms.deadlines import afresh
from bot.rooms.room import Moment, Person, Room
from bot.service.keeper import Rooms
from bot.store import Store
from bot.terminal.plan import HERE, Plan
from cards.moves import Move
from render.words import Words, phrase

FILE = "terminal.db"
STOP_PATIENCE = 2.0
NOT_SAVED = phrase("That could not be saved. Free some disk space, then try again.")


class Sitting:
    def __init__(self, rooms: Rooms, folder: Path, say: Words, kept: Room | None) -> None:
        self.rooms, self.folder, self.say = rooms, folder, say
        self.latest = kept
        """The room as last committed."""
        self.on_change: Callable[[], None] = lambda: None
        rooms.listeners.append(self._changed)

    @property
    def room(self) -> Room:
        assert self.latest is not None
        return self.latest

    @property
    def kept(self) -> Room | None:
        """The match that can be resumed."""
        return None if self.latest is None or self.latest.ended else self.latest

    async def start(self, plan: Plan) -> None:
        """Raises `Refusal`, and then the kept match is still there."""
        room = plan.dealt(self.say, self.rooms.moment())
        if self.kept:
            await self.rooms.change(self.kept.id, playing.end)
        await self.rooms.create(room, _host(room))

    async def rematch(self) -> None:
        host, moment = _host(self.room), self.rooms.moment()
        room = playing.rematch(self.room, host, moment)
        await self.rooms.create(playing.start(room, host, room.options, moment), host)

    async def pause(self) -> None:
        await self.rooms.change(self.room.id, seating.suspend)

    async def resume(self) -> None:
        """Waits start again, so that whoever left on a lapse still has time to call."""
        await self.rooms.change(
            self.room.id, lambda room, moment: afresh(_wake(room, moment), moment)
        )

    async def move(self, seat: int, move: Move) -> None:
        who, step = self.room.seats[seat].person, self.room.step
        assert who is not None
        await self.rooms.change(self.room.id, _wake)
        await self.rooms.move(self.room.id, who, step, move)

    async def next_round(self) -> None:
        await self._as_host(playing.next_round)

    async def finish(self) -> None:
        await self._as_host(playing.finish)

    async def save_record(self) -> Path:
        """In the working folder, or failing that beside the database. Raises `OSError`."""
        room = self.room
        text = await self.rooms.record(room, self.say)
        stem = f"{room.game.key}-{room.code}"
        try:
            return _write_new(Path(), stem, text)
        except OSError:
            return _write_new(self.folder, stem, text)

    async def _as_host(self, act: Callable[[Room, Person, int, Moment], Room]) -> None:
        host, step = _host(self.room), self.room.step
        await self.rooms.change(
            self.room.id, lambda room, moment: act(_wake(room, moment), host, step, moment)
        )

    def _changed(self, room: Room) -> None:
        self.latest = room
        self.on_change()


@asynccontextmanager
async def sit_down(
    folder: Path, say: Words, clock: Callable[[], float], chance: Random | None = None
) -> AsyncIterator[Sitting]:
    """Raises `Unusable`. A kept match stands still until it is resumed."""
    async with await Store.open(folder / FILE, wait=0) as store:
        # No screen leads back to a match that ended in an earlier sitting.
        while await store.rooms.prune(clock()):
            pass
        rooms = Rooms(store, clock, chance=chance)
        kept = await store.rooms.latest_in(HERE, "live", "paused")
        try:
            yield Sitting(rooms, folder, say, await rooms.get(kept) if kept else None)
        finally:
            await rooms.background.stop(STOP_PATIENCE)


def _host(room: Room) -> Person:
    return room.people[0]


def _wake(room: Room, moment: Moment) -> Room:
    """A room pauses when it is left idle. Here the next key simply goes on."""
    return seating.wake(room, _host(room), moment)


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
