"""The one path of every change: lock the room, apply, commit, unlock, then tell."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot.background import Background
from bot.load import Load, Strain
from bot.rooms import playing
from bot.rooms.deadlines import afresh, house_level, next_deadline, pass_deadline
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment, Person, Place, Room
from bot.rooms.seating import lose_table, resume, suspend
from bot.service.cooldown import Cooldown
from bot.service.outages import Outages
from bot.store import Store
from bot.store.errors import ChannelTaken, Conflict, Unavailable, Unreadable, Unusable
from cards.house import choose
from cards.moves import CATCH, Foul, IllegalMove, Move
from cards.record.writing import write_record
from render.seats import seat_names
from render.words import Words, phrase

log = logging.getLogger(__name__)

Change = Callable[[Room, Moment], Room]

LATE = 5.0
"""A deadline noticed this much later than it fell means that the bot was not listening."""
LAST_STRETCH = 60.0
"""Connections drop now and then, so only the end of a long turn must have been heard."""
RETRY_AFTER = 2.0
MAX_CONFLICTS = 10
FALSE_CATCH_WAIT = 3.0
MANY_UNREADABLE = 3
"""If they are also a fifth of all, the fault is likelier in this release than in the rooms."""


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__(phrase("That match ended long ago. Start one with `/ocho` or `/locos`."))


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__(
            phrase(
                "I cannot read that match just now. It is kept, and will come back when I can. "
                "Meanwhile you can start another with `/ocho` or `/locos`."
            )
        )


class Rooms:
    """Keeps the live rooms that have a table here in memory, each with one timer."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        *,
        holds: Callable[[int], bool] = lambda server: True,
        chance: Random | None = None,
    ) -> None:
        self.store = store
        self.clock = clock
        self.holds = holds
        """Whether this process speaks for a server."""
        self.load = Load()
        self.background = Background()
        self.listeners: list[Callable[[Room], None]] = []
        """Each hears of every room after it is committed."""
        self.outages_at: Callable[[int], Awaitable[Outages]] | None = None
        """When a server's players could not be heard. Nobody loses by it."""
        self._store_outages = Outages(clock)
        self._made_good: dict[str, float] = {}
        """When each room was last given time back, so that no outage counts twice."""
        self.live: dict[str, Room] = {}
        self._chance = chance or SystemRandom()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._thinking = asyncio.Lock()
        self._false_catches = Cooldown(
            1, FALSE_CATCH_WAIT, phrase("After a false catch you must wait: {seconds} s more.")
        )

    def moment(self) -> Moment:
        return Moment(self.clock(), self._chance)

    async def get(self, room_id: str) -> Room:
        if room := self.live.get(room_id) or await self._load(room_id):
            return room
        raise Gone

    async def create(self, room: Room, by: Person) -> Room:
        """Raises `Conflict` if its code or its rematch exists already."""
        async with self.lock(room.id):
            return await self._commit(None, room, by)

    async def change(self, room_id: str, change: Change, by: Person | None = None) -> Room:
        """Applies a pure change. On a conflict, reloads the room and judges the change again."""
        async with self.lock(room_id):
            for _ in range(MAX_CONFLICTS):
                before = await self.get(room_id)
                try:
                    after = change(before, self.moment())
                except (Refusal, IllegalMove):
                    if await self._caught_up(before):
                        continue
                    raise
                if after == before:
                    return before
                try:
                    return await self._commit(before, after, by)
                except Conflict:
                    await self._reload(room_id)
                except Unavailable:
                    self._store_outages.begin()
                    # The commit may have landed although its answer was lost.
                    self.background.later(RETRY_AFTER, partial(self.refresh, room_id))
                    raise
            raise Unavailable("the room keeps changing")

    async def move(self, room_id: str, who: Person, step: int, move: Move) -> Room:
        def change(room: Room, moment: Moment) -> Room:
            if move == CATCH:
                self._false_catches.check((room_id, who.id), moment.now)
            return playing.move(room, who, step, move, moment)

        try:
            return await self.change(room_id, change, who)
        except IllegalMove as illegal:
            if illegal.foul is Foul.NOBODY_TO_CATCH:
                self._false_catches.count((room_id, who.id), self.clock())
            raise

    async def record(self, room: Room, say: Words) -> str:
        """Names are added only now, so that a stored record holds nobody who was forgotten."""
        entries = await self.store.rooms.entries(room.id)
        return write_record(room.options.rules, room.options.length, seat_names(room, say), entries)

    async def check_stored(self, *, set_aside: bool) -> None:
        """At start: refuses to go on if many rooms are unreadable, and brings back the mended."""
        rooms, unreadable = await self.store.rooms.unsettled(self.holds), 0
        for room_id in rooms:
            try:
                await self.store.rooms.load(room_id)
            except Unreadable:
                log.exception("Room %s cannot be read", room_id)
                unreadable += 1
        if unreadable >= max(MANY_UNREADABLE, len(rooms) / 5) and not set_aside:
            raise Unusable(
                f"{unreadable} of {len(rooms)} stored rooms cannot be read, and all were left "
                "untouched. Mend the cause, or start with `ochos run --set-aside`."
            )
        for room_id in await self.store.rooms.shelved(self.holds):
            with suppress(Unreadable, Conflict):
                await self.store.rooms.unshelve(room_id, self.clock())
                with suppress(Refusal):  # With its channel taken, it stays paused.
                    await self.change(room_id, resume)

    async def restore(self, unheard: float = math.inf) -> None:
        """At start, and after any time that players could not be heard: `unheard` seconds."""
        for room_id in await self.store.rooms.unsettled(self.holds):
            try:
                await self.refresh(room_id)
                await self.change(room_id, partial(afresh, unheard=unheard))
                self._made_good[room_id] = self.clock()
            except (Unavailable, Unreadable, Damaged) as error:
                log.warning("Room %s was not given more time: %s", room_id, error)
            except Exception:
                log.exception("Room %s could not be restored", room_id)

    async def refresh(self, room_id: str, revision: int | None = None) -> None:
        """Takes in what another process has committed."""
        async with self.lock(room_id):
            known = self.live.get(room_id)
            if known is None or revision is None or known.revision < revision:
                with suppress(Unavailable, Damaged):
                    await self._reload(room_id)

    async def catch_up(self) -> None:
        """Finds changes whose notice was lost, and last screens that were never shown."""
        with suppress(Unavailable):
            unsettled = await self.store.rooms.unsettled(self.holds)
            for room_id in self.live.keys() | unsettled.keys():
                await self.refresh(room_id, unsettled.get(room_id))

    def lock(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    def _shared(self, tables: tuple[Place, ...]) -> bool:
        return not all(self.holds(place.server) for place in tables)

    async def _caught_up(self, room: Room) -> bool:
        """A refusal may rest on a room that another process has since changed."""
        if not self._shared(room.tables):
            return False
        if await self.store.rooms.revision(room.id) == room.revision:
            return False
        await self._reload(room.id)
        return True

    async def _commit(self, before: Room | None, after: Room, by: Person | None) -> Room:
        after = after._replace(revision=after.revision + 1)
        announce = self._shared(after.tables + (before.tables if before else ()))
        while True:
            try:
                await self.store.rooms.save(before, after, announce=announce)
                break
            except ChannelTaken as taken:
                if by is None or taken.place == by.place:
                    raise ChannelBusy(resuming=bool(before and before.paused)) from None
                after = lose_table(after, taken.place, self.moment())
        self._store_outages.end()
        after = after._replace(unsaved=())
        self._hold(after)
        return after

    async def _load(self, room_id: str) -> Room | None:
        try:
            return await self.store.rooms.load(room_id)
        except Unreadable as error:
            log.error("Room %s is set aside until it can be read", room_id, exc_info=error)
            self._drop(room_id)
            await self.store.rooms.shelve(room_id, self.clock())
            raise Damaged from None

    async def _reload(self, room_id: str) -> None:
        if room := await self._load(room_id):
            self._hold(room)
        else:
            self._drop(room_id)

    def _hold(self, room: Room) -> None:
        self._drop(room.id)
        if room.live and any(self.holds(place.server) for place in room.tables):
            self.live[room.id] = room
            deadline = next_deadline(room)
            assert deadline is not None
            self._set_timer(room.id, deadline.at - self.clock())
        else:
            self._made_good.pop(room.id, None)
        for listener in self.listeners:
            listener(room)

    def _drop(self, room_id: str) -> None:
        self.live.pop(room_id, None)
        if timer := self._timers.pop(room_id, None):
            timer.cancel()

    def _set_timer(self, room_id: str, seconds: float) -> None:
        if timer := self._timers.get(room_id):
            timer.cancel()
        self._timers[room_id] = self.background.later(seconds, partial(self._on_timer, room_id))

    async def _on_timer(self, room_id: str) -> None:
        if (room := self.live.get(room_id)) is None:
            return
        try:
            thought = await self._think(room)
            unheard = await self._unheard(room)
            due = partial(_due, seen=room, unheard=unheard, thought=thought)
            after = await self.change(room_id, due)
            if unheard is not None and after.live:
                self._made_good[room_id] = self.clock()
            if after is self.live.get(room_id) and (deadline := next_deadline(after)):
                # A timer can ring a moment early, and then nothing has set the next one.
                self._set_timer(room_id, max(deadline.at - self.clock(), 0.001))
        except Unavailable:
            self._set_timer(room_id, RETRY_AFTER)
        except Exception:
            log.exception("Room %s is paused, because its deadline failed", room_id)
            await self.change(room_id, suspend)

    async def _unheard(self, room: Room) -> float | None:
        """The seconds that players have lost of this wait, if they are owed any."""
        deadline = next_deadline(room)
        if not (deadline and deadline.kind in ("turn", "catch")):
            return None
        late = self.clock() - deadline.at
        outages = [self._store_outages]
        for place in room.tables:
            if self.outages_at and self.holds(place.server):
                outages.append(await self.outages_at(place.server))
        start = max(room.since, self._made_good.get(room.id, room.since))
        lost = max(late, *(each.seconds_since(start) for each in outages))
        lately = any(each.any_since(max(start, deadline.at - LAST_STRETCH)) for each in outages)
        return lost if lately or late > LATE or lost > LAST_STRETCH else None

    async def _think(self, room: Room) -> Move | None:
        """`hard` searches in a thread, with the room unlocked, so that no tap waits for it."""
        deadline = next_deadline(room)
        if not (deadline and deadline.kind == "house" and house_level(room) == "hard"):
            return None
        assert room.turn is not None
        # One search at a time: more threads would only take the interpreter from the taps.
        async with self._thinking:
            if self.load.strain >= Strain.SIMPLER_HOUSE or self.clock() > deadline.at + 1:
                return None
            chance = Random(self._chance.getrandbits(64))
            return await asyncio.to_thread(choose, room.seat_view(room.turn), "hard", chance)


def _due(
    room: Room, moment: Moment, seen: Room, unheard: float | None, thought: Move | None
) -> Room:
    """`unheard` and `thought` are about the room as it was `seen`, before it was locked."""
    deadline = next_deadline(room)
    if deadline != next_deadline(seen):
        return room
    if unheard is not None:
        return afresh(room, moment, unheard)
    return pass_deadline(room, moment, thought)


class ChannelBusy(Refusal):
    def __init__(self, *, resuming: bool = False) -> None:
        super().__init__(
            phrase(
                "Another room has this channel now. Bring your match back with `/cards join` "
                "in a free channel or thread: its code is offered there."
            )
            if resuming
            else phrase("This channel has another live room. Use a free channel or a thread.")
        )
