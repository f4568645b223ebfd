"""The ways into a room: opening, joining, waking and a rematch, with their caps and cooldowns.

`parent` is always the person's channel or, for a thread, the channel that it is in.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.load import Strain
from bot.rooms import playing, seating
from bot.rooms.codes import new_code, read_code
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment, Options, Person, Room
from bot.rooms.server import Server
from bot.service.admission import Admission, ParentOf
from bot.service.cooldown import Cooldown
from bot.service.keeper import Change, Rooms
from bot.store.errors import Conflict
from render.words import phrase

_SLOW_DOWN = phrase("That is a lot of tables in a short time. Try again in {seconds} s.")


class Door:
    def __init__(self, rooms: Rooms, parent_of: ParentOf) -> None:
        self._rooms, self._store = rooms, rooms.store
        self._admission = Admission(rooms.store.servers, parent_of)
        self._new_tables = (Cooldown(3, 30, _SLOW_DOWN), Cooldown(30, 3600, _SLOW_DOWN))
        self._table_moves = Cooldown(
            1, 15, phrase("The table has only just moved. Try again in {seconds} s.")
        )
        self._wrong_codes = Cooldown(
            5, 300, phrase("Too many wrong codes. Check yours, and try again in {seconds} s.")
        )

    async def admit(self, who: Person, parent: int) -> Server:
        return await self._admission.check(who, parent)

    async def check_may_host(self, who: Person) -> None:
        self._check_capacity()
        self._check_new_table(who)
        await self._check_not_hosting(who)

    def count_table_move(self, who: Person) -> None:
        self._table_moves.use(who.place.channel, self._rooms.clock())

    async def open(self, host: Person, options: Options, house: int) -> Room:
        room = seating.open_room(host, options, house, self._rooms.moment())
        async with self._rooms.lock(f"host {host.id}"):
            await self.check_may_host(host)
            with self._posting(host):
                try:
                    return await self._rooms.create(room, host)
                except Conflict:  # One code in 887 million is another room's.
                    return await self._rooms.create(room._replace(code=new_code()), host)

    async def find(self, who: Person, typed: str) -> Room:
        self._wrong_codes.check(who.id, self._rooms.clock())
        code = read_code(typed)
        if code and (room_id := await self._store.rooms.with_code(code)):
            return await self._rooms.get(room_id)
        # Checked again, so that guesses sent all at once are limited too.
        self._wrong_codes.use(who.id, self._rooms.clock())
        raise Refusal(
            phrase("No open room has that code. It has six characters: ask the host for it again.")
        )

    async def join(self, room: Room, who: Person, parent: int, *, by_code: bool) -> Room:
        def join(room: Room, moment: Moment) -> Room:
            return seating.join(room, who, moment, by_code=by_code)

        await self._admission.check(who, parent, room)
        with self._posting(who, room):
            return await self._enter(room, who, join)

    async def wake(self, room: Room, who: Person, parent: int) -> Room:
        """Comes before whatever else a tap does."""

        def wake(room: Room, moment: Moment) -> Room:
            return seating.wake(room, who, moment)

        if wake(room, self._rooms.moment()) is room:
            return room
        if room.paused:
            await self._admission.check(who, parent, room)
        return await self._enter(room, who, wake)

    async def start(self, room: Room, who: Person) -> Room:
        server = await self._store.servers.get(room.home.server)

        def start(room: Room, moment: Moment) -> Room:
            if room.match and room.seat_of(who.id) is not None:
                return room  # The second half of a double tap.
            return playing.start(room, who, server.at_first_deal(room.options), moment)

        return await self._rooms.change(room.id, start, who)

    async def rematch(self, old: Room, who: Person, parent: int) -> Room:
        """The rematch of `old`, started now unless another player was quicker."""
        async with self._rooms.lock(f"rematch {old.id}"):
            if room_id := await self._store.rooms.rematch_of(old.id):
                return await self._rooms.get(room_id)
            await self._admission.check(who, parent, old)
            self._check_capacity()
            room = await self._dealt_again(old, who)
            with self._posting(who, old):
                try:
                    return await self._rooms.create(room, who)
                except Conflict:
                    if room_id := await self._store.rooms.rematch_of(old.id):
                        return await self._rooms.get(room_id)
                    return await self._rooms.create(room._replace(code=new_code()), who)

    async def _enter(self, room: Room, who: Person, change: Change) -> Room:
        """A paused room comes back only as far as today's settings allow."""
        barred = []
        if room.paused:
            resumed = change(room, self._rooms.moment())
            barred = await self._admission.barred_tables(resumed)
            if resumed.host == resumed.seat_of(who.id):
                await self._check_not_hosting(who, except_in=room)

        def enter(room: Room, moment: Moment) -> Room:
            return seating.lose_tables(change(room, moment), barred, moment)

        return await self._rooms.change(room.id, enter, who)

    async def _dealt_again(self, old: Room, who: Person) -> Room:
        moment = self._rooms.moment()
        room = playing.rematch(old, who, moment)
        for person in await self._admission.barred_people(room):
            room = seating.leave(room, person, moment)
            room = room._replace(seats=(*room.seats, seating.house_seat(room, moment)))
        room = seating.lose_tables(room, await self._admission.barred_tables(room), moment)
        host = room.seats[room.host].person
        if host is None or await self._store.rooms.hosted_by(host.id, host.place.server):
            await self._check_not_hosting(who)
            host, room = who, room._replace(host=room.seat_of(who.id) or 0)
        server = await self._store.servers.get(room.home.server)
        return playing.start(room, host, server.at_first_deal(room.options), moment)

    async def _check_not_hosting(self, who: Person, except_in: Room | None = None) -> None:
        channel = await self._store.rooms.hosted_by(who.id, who.place.server)
        # The second half of a double tap finds the first half's room.
        if channel and not (except_in and except_in.id in self._rooms.live):
            raise Refusal(
                phrase("You already host a room in {channel}. Finish it, or use `/cards leave`."),
                channel=f"<#{channel}>",
            )

    def _check_capacity(self) -> None:
        if self._rooms.load.strain >= Strain.NO_NEW_ROOMS:
            raise Refusal(phrase("I am too busy for a new room just now. Try again in a minute."))

    def _check_new_table(self, who: Person) -> None:
        for cooldown in self._new_tables:
            cooldown.check(who.id, self._rooms.clock())

    @contextmanager
    def _posting(self, who: Person, room: Room | None = None) -> Iterator[None]:
        """Around what posts a table where `who` is, unless `room` has one there already."""
        new = room is None or who.place not in room.tables
        if new:
            self._check_new_table(who)
        yield
        for cooldown in self._new_tables if new else ():
            cooldown.count(who.id, self._rooms.clock())
