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

    async def latest_at(self, place: Place, *statuses: Status) -> Views | None:
        room_id = await self._store.latest_in(place, *statuses)
        return Views(await self._keeper.get(room_id)) if room_id else None

    async def with_code(self, who: Person, typed: str) -> Views:
        self._wrong_codes.check(who.id)
        code = read_code(typed)
        if code and (room_id := await self._store.with_code(code)):
            return Views(await self._keeper.get(room_id))
        # It is checked again, so that guesses sent all at once are limited too.
        self._wrong_codes.use(who.id)
        raise Refusal(Why.WRONG_CODE)

    async def of_person(self, person: int, status: Status, most: int = MOST_FOUND) -> list[Views]:
        """Rooms in which someone has or had a seat, latest first."""
        return [Views(room) for room in await self._rooms_of(person, status, most)]

    async def own(self, who: Person) -> Views:
        """Someone's unfinished room, nearest first; or else this place's, which refuses them."""
        live_here = self._keeper.live_at(who.place)
        if live_here and live_here.seat_of(who.id) is not None:
            return Views(live_here)
        rooms = await self._rooms_of(who.id, "live") + await self._rooms_of(who.id, "paused")
        seated = [room for room in rooms if room.seat_of(who.id) is not None]
        here = [room for room in seated if who.place in room.tables]
        server = who.place.server
        nearby = [r for r in seated if r.live and any(t.server == server for t in r.tables)]
        if rooms := here or nearby or ([live_here] if live_here else seated):
            return Views(rooms[0])
        raise Refusal(Why.NO_ROOM_HERE)

    async def _rooms_of(self, person: int, status: Status, most: int = MOST_FOUND) -> list[Room]:
        rooms = []
        for room_id in await self._store.of_person(person, status, most):
            with suppress(Refusal):  # One unreadable room must not hide the others.
                rooms.append(await self._keeper.get(room_id))
        return rooms
