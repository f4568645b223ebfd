"""Finding a room: by its place, by its code, or by who sits in it."""

from contextlib import suppress

from bot.rooms.codes import read_code
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import RoomView, Views
from bot.service.cooldown import Cooldown
from bot.service.keeper import Keeper
from bot.store.room_rows import Status
from bot.store.rooms import RoomStore

MOST_FOUND = 25


class Finder:
    def __init__(self, keeper: Keeper, store: RoomStore, wrong_codes: Cooldown) -> None:
        self._keeper, self._store, self._wrong_codes = keeper, store, wrong_codes

    def live_at(self, place: Place) -> RoomView | None:
        room = self._keeper.live_at(place)
        return Views(room).public if room else None

    def with_free_seats(self, server: int) -> dict[Place, RoomView]:
        """The tables in a server's channels at which anyone could have a seat."""
        return {
            place: Views(room).public
            for room in self._keeper.live.values()
            for place in room.tables
            if place.server == server and not (place.is_private or room.options.code_only)
            if room.kind.run_by_players
            if len(room.people) + len(room.line) < room.max_seats
        }

    async def latest_at(self, place: Place, *statuses: Status) -> Views | None:
        room_id = await self._store.latest_in(place, *statuses)
        return Views(await self._keeper.get(room_id)) if room_id else None

    async def in_private(self, place: Place) -> Views | None:
        """The live room at someone's private table, in whichever server they last played it."""
        room_id = await self._store.holding(place.channel)
        return Views(await self._keeper.get(room_id)) if room_id else None

    async def with_code(self, who: Person, typed: str) -> Views:
        """A code outlasts its match, so that someone can join for the next one."""
        self._wrong_codes.check(who.id)
        code, store = read_code(typed), self._store
        if code and (room_id := await store.with_code(code) or await store.ended_with_code(code)):
            return Views(await self._keeper.get(room_id))
        # It is checked again, so that guesses sent all at once are limited too.
        self._wrong_codes.use(who.id)
        raise Refusal(Why.WRONG_CODE)

    async def of_person(self, person: int, status: Status, most: int = MOST_FOUND) -> list[Views]:
        """Rooms in which someone has or had a seat, latest first."""
        return [Views(room) for room in await self._rooms_of(person, status, most)]

    async def latest_of(self, person: int) -> RoomView | None:
        """The room that someone is playing in, or else the one that they last left."""
        rooms = await self._rooms_of(person, "live", 1)
        if not rooms:
            rooms = await self._rooms_of(person, "paused", 1) + await self._rooms_of(
                person, "over", 1
            )
        return Views(max(rooms, key=lambda room: room.since)).public if rooms else None

    async def own(self, who: Person) -> list[Views]:
        """The unfinished rooms that someone could mean. A bystander means the one that is here."""
        live_here = self._keeper.live_at(who.place)
        if live_here and _has(live_here, who):
            return [Views(live_here)]
        rooms = await self._rooms_of(who.id, "live") + await self._rooms_of(who.id, "paused")
        theirs = [room for room in rooms if _has(room, who)]
        nearby = [
            room
            for room in theirs
            if who.place in room.tables
            or (room.live and any(place.server == who.place.server for place in room.tables))
        ]
        return list(map(Views, nearby or ([live_here] if live_here else theirs)))

    async def meant(self, who: Person) -> list[RoomView]:
        """The rooms that someone may be asking about. Their own come before other people's."""
        own = [views.public for views in await self.own(who)]
        seated = [room for room in own if room.seat_of(who.id) is not None]
        nearby = [room for room in seated if any(t.server == who.place.server for t in room.tables)]
        here = await self.latest_at(who.place, "live", "paused", "over")
        if playing := [room for room in nearby if room.live]:
            return playing
        if here and (not nearby or who.id in here.public.names):
            return [here.public]
        return nearby or own

    async def awaiting_rematch(self, who: Person) -> Views | None:
        """The match that has just ended here, if a rematch would seat this person."""
        room_id = await self._store.latest_in(who.place, "live", "paused", "over")
        room = await self._keeper.get(room_id) if room_id else None
        return Views(room) if room and room.ended and _has(room, who) else None

    async def _rooms_of(self, person: int, status: Status, most: int = MOST_FOUND) -> list[Room]:
        rooms = []
        for room_id in await self._store.of_person(person, status, most):
            with suppress(Refusal):  # One unreadable room must not hide the others.
                rooms.append(await self._keeper.get(room_id))
        return rooms


def _has(room: Room, who: Person) -> bool:
    return room.seat_of(who.id) is not None or room.in_line(who.id)
