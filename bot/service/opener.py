"""New rooms: one that someone opens, and a rematch."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.rooms import choosing, playing, presence
from bot.rooms.codes import new_code
from bot.rooms.commands import Rematch
from bot.rooms.opening import Opening
from bot.rooms.pace import Pace
from bot.rooms.refusals import Refusal, Why
from bot.rooms.rematch import handed_to, rematch, with_line_of
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.view import Views
from bot.service.admission import Admission
from bot.service.front_end import FrontEnd
from bot.service.keeper import Keeper
from bot.service.limits import Limits
from bot.service.locks import Locks
from bot.store.errors import Conflict
from bot.store.rooms import RoomStore
from bot.store.servers import ServerStore


class Opener:
    def __init__(
        self,
        keeper: Keeper,
        admission: Admission,
        limits: Limits,
        rooms: RoomStore,
        servers: ServerStore,
        front_end: FrontEnd,
    ) -> None:
        self._keeper, self._admission, self._limits = keeper, admission, limits
        self._rooms, self._servers, self._front_end = rooms, servers, front_end
        self._lock = Locks()

    async def admit(self, who: Person) -> Server:
        """Checks that someone may play where they are, and gives the settings there."""
        return await self._admission.check(who)

    async def check_may_host(self, who: Person, pace: Pace) -> None:
        """`open` checks this too. It is for asking first, before what cannot be taken back."""
        self._limits.check_capacity()
        self._limits.check_new_table(who)
        await self._admission.check_may_host(who, pace)

    async def open(self, host: Person, opening: Opening) -> Views:
        last_time = await self._rooms.last_settings(host.place, opening.options.rules.game)
        room = opening._replace(last_time=last_time).room(host, self._keeper.moment())
        async with self._lock(host.id), self._with_the_line(room) as room:
            await self.check_may_host(host, opening.options.pace)
            with self._limits.new_table(host, counts=self._front_end.venue(host.place).moderated):
                return Views(await self._create(room, host))

    @asynccontextmanager
    async def _with_the_line(self, room: Room) -> AsyncIterator[Room]:
        """A new lobby takes over the line of its channel's finished table, as a rematch would."""
        old_id = await self._rooms.latest_in(room.home, "over")
        if old_id is None or room.options.code_only or room.match:
            yield room
            return
        async with self._lock(old_id):
            moment, old = self._keeper.moment(), None
            with suppress(Refusal):
                old = await self._keeper.get(old_id)
            waits = old and old.line and old.awaits_rematch(moment.now)
            if old and waits and not await self._rooms.rematch_of(old_id):
                barred = await self._admission.barred_people(old)
                line = [who for who in old.line if who.place == room.home and who not in barred]
                room = with_line_of(old, room, line, moment)
            yield room

    async def rematch(self, old_id: str, who: Person, asked: Rematch) -> Room:
        """The rematch of a room, begun now unless another player was quicker."""
        async with self._lock(old_id):
            if room_id := await self._rooms.rematch_of(old_id):
                if (begun := await self._keeper.get(room_id)).ended:
                    raise Refusal(Why.REMATCH_PLAYED)
                return begun
            old = await self._keeper.get(old_id)
            await self._admission.check(who, old)
            self._limits.check_capacity()
            if self._keeper.live_at(who.place):
                raise Refusal(Why.NEWER_ROOM)
            room = await self._again(old, who, asked)
            with self._limits.new_table(who, counts=who.place not in old.tables):
                return await self._create(room, who)

    @asynccontextmanager
    async def latest(self, room: Room) -> AsyncIterator[Room]:
        """Yields a room's newest rematch, or the room. No rematch of that begins in the block."""
        while room.ended:
            async with self._lock(room.id):
                if (room_id := await self._rooms.rematch_of(room.id)) is None:
                    yield room
                    return
            room = await self._keeper.get(room_id)
        yield room

    async def _create(self, room: Room, by: Person) -> Room:
        try:
            return await self._keeper.create(room, by)
        except Conflict:
            if room.follows and (room_id := await self._rooms.rematch_of(room.follows)):
                return await self._keeper.get(room_id)
            # One code in 887 million is another room's.
            code = new_code(self._keeper.moment().chance)
            return await self._keeper.create(room._replace(code=code), by)

    async def _again(self, old: Room, who: Person, asked: Rematch) -> Room:
        moment = self._keeper.moment()
        barred = [person.id for person in await self._admission.barred_people(old)]
        room = rematch(old, who, moment, [person for person in barred if person != who.id])
        room = room.with_options(moment, level=asked.level or old.options.level)
        room = handed_to(room, who) if asked.in_lobby else room
        room = presence.lose_tables(room, await self._admission.barred_tables(room), moment)
        room = await self._with_free_host(presence.put_in_order(room, moment), who)
        server = await self._servers.get(room.home.server)
        room = choosing.under(room, server, self._front_end.venue(who.place), moment)
        return room if asked.in_lobby else playing.deal_first(room, room.options, moment)

    async def _with_free_host(self, room: Room, who: Person) -> Room:
        """The old host may have opened another room since."""
        host = room.seats[room.host].person
        with suppress(Refusal):
            if host:
                await self._admission.check_may_host(host, room.options.pace)
                return room
        await self._admission.check_may_host(who, room.options.pace)
        return room._replace(host=room.seat_of(who.id) or 0)
