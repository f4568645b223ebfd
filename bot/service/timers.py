"""Each live room's timers: one for its next deadline, and one for **Draw for me**."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from random import Random

from bot.background import Background
from bot.clock import Clock
from bot.errors import Unavailable
from bot.load import Load
from bot.rooms import house
from bot.rooms.deadlines import forced_draw_at, give_back_time, next_deadline, pass_deadline
from bot.rooms.house import house_level
from bot.rooms.presence import suspend
from bot.rooms.room import Moment, Room
from bot.scheduler import Scheduler
from bot.service.front_end import FrontEnd
from bot.service.keeper import RETRY_AFTER, Keeper
from bot.service.lost_time import LostTime
from bot.service.outages import Outages
from bot.store.people import PeopleStore
from cards.house import choose
from cards.moves import Move

log = logging.getLogger(__name__)


class Timers:
    def __init__(
        self,
        keeper: Keeper,
        lost_time: LostTime,
        people: PeopleStore,
        front_end: FrontEnd,
        clock: Clock,
        load: Load,
        background: Background,
    ) -> None:
        self._keeper, self._front_end, self._clock = keeper, front_end, clock
        self._load, self._timers = load, Scheduler(background)
        self._lost_time, self._people = lost_time, people
        self._thinking = asyncio.Lock()
        keeper.listeners.append(self._changed)

    async def give_back(self, room_id: str, seconds: float) -> None:
        """Extends a room's wait, after its players could not be heard for so many seconds."""
        room = await self._keeper.change(room_id, partial(give_back_time, unheard=seconds))
        if room.live:
            self._lost_time.given_back(room_id)

    def close(self) -> None:
        self._timers.close()

    def _changed(self, room: Room) -> None:
        if room.id in self._keeper.live and (deadline := next_deadline(room)):
            self._set(room.id, deadline.at - self._clock())
            self._set_draw(room)
        else:
            self._forget(room.id)

    def _forget(self, room_id: str) -> None:
        self._lost_time.forget(room_id)
        self._timers.cancel(room_id)
        self._timers.cancel((room_id, "draw"))

    def _set(self, room_id: str, seconds: float) -> None:
        self._timers.set(room_id, seconds, partial(self._ring, room_id))

    def _set_draw(self, room: Room) -> None:
        """A room knows no preferences, so this timer is set for every turn that can only draw."""
        if (at := forced_draw_at(room)) is None:
            self._timers.cancel((room.id, "draw"))
        else:
            self._timers.set((room.id, "draw"), at - self._clock(), partial(self._draw, room))

    async def _draw(self, seen: Room) -> None:
        who = None if seen.turn is None else seen.seats[seen.turn].person
        with suppress(Unavailable):  # The turn is then the player's to take, as usual.
            asked = who and (await self._people.preferences(who.id)).draw_for_me
            if asked and not await self._may_have_missed_a_catch(seen):
                await self._keeper.change(seen.id, partial(_draw_for, seen=seen))

    async def _may_have_missed_a_catch(self, room: Room) -> bool:
        if room.lapse is None:
            return False
        servers, wait = (place.server for place in room.tables), (room.since, self._clock())
        return (await self._lost_time.of(room.id, wait, servers)).matters

    async def _ring(self, room_id: str) -> None:
        if (room := self._keeper.live.get(room_id)) is None:
            self._forget(room_id)
            return
        try:
            if (frozen := self._frozen(room)) and frozen.ongoing:
                # Nothing can unfreeze it but a tap, and any tap resumes the match.
                await self._keeper.change(room_id, partial(_pause, seen=room))
            elif (unheard := await self._unheard(room)) is None:
                thought = await self._think(room)
                await self._keeper.change(room_id, partial(_pass, seen=room, thought=thought))
            elif room is self._keeper.live.get(room_id):
                await self.give_back(room_id, unheard)
            if room is self._keeper.live.get(room_id):
                self._changed(room)
        except Unavailable:
            self._set(room_id, RETRY_AFTER)
        except Exception:
            log.exception("Room %s is paused, because its deadline failed", room_id)
            await self._keeper.change(room_id, suspend)

    def _frozen(self, room: Room) -> Outages | None:
        """Returns the spells in which the player whose time is up could not see the table."""
        deadline = next_deadline(room)
        due = deadline and deadline.kind == "turn" and deadline.at <= self._clock()
        person = room.seats[room.turn].person if due and room.turn is not None else None
        return self._front_end.frozen(person.place) if person else None

    async def _unheard(self, room: Room) -> float | None:
        """Returns the seconds that players have lost of this wait, if they are owed any."""
        deadline = next_deadline(room)
        if not (deadline and deadline.kind in ("turn", "catch")):
            return None
        servers = (place.server for place in room.tables)
        wait = room.since, deadline.at
        lost = await self._lost_time.of(room.id, wait, servers, self._frozen(room))
        at_risk = room.turn if deadline.kind == "turn" else room.catchable
        person = None if at_risk is None else room.seats[at_risk].person
        dropped = person and self._front_end.last_unheard(person.id) > lost.last_stretch
        return lost.seconds if lost.matters or dropped else None

    async def _think(self, room: Room) -> Move | None:
        """`hard` searches in a thread, with the room unlocked, so that no tap waits for it."""
        deadline = next_deadline(room)
        if not (deadline and deadline.kind == "house" and house_level(room) == "hard"):
            return None
        assert room.turn is not None
        # One search at a time: more threads would only take the interpreter from the taps.
        async with self._thinking:
            if self._load.strained or self._clock() > deadline.at + 1:
                return None
            chance = Random(self._keeper.moment().chance.getrandbits(64))
            return await asyncio.to_thread(choose, room.seat_view(room.turn), "hard", chance)


def _draw_for(room: Room, moment: Moment, seen: Room) -> Room:
    return house.draw_for(room, moment) if room.revision == seen.revision else room


def _pause(room: Room, moment: Moment, seen: Room) -> Room:
    return suspend(room, moment) if room.revision == seen.revision else room


def _pass(room: Room, moment: Moment, seen: Room, thought: Move | None) -> Room:
    """What was worked out about the room as `seen` holds only while its deadline is the same."""
    same = next_deadline(room) == next_deadline(seen)
    return pass_deadline(room, moment, thought) if same else room
