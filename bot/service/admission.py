"""Who may play where: bans, channels, guests, and how many rooms one person hosts."""

from bot.rooms.pace import TIMINGS, Pace
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.service.front_end import FrontEnd
from bot.service.keeper import Keeper
from bot.store.rooms import RoomStore
from bot.store.servers import ServerStore


class Admission:
    def __init__(
        self, servers: ServerStore, rooms: RoomStore, keeper: Keeper, front_end: FrontEnd
    ) -> None:
        self._keeper = keeper
        self._servers, self._rooms, self._front_end = servers, rooms, front_end

    async def check(self, who: Person, room: Room | None = None) -> Server:
        """That someone may play where they are, and in `room`. Returns their server's settings."""
        if await self._servers.is_banned(who.place.server, who.id):
            raise Refusal(Why.BANNED_HERE)
        home = _home(room, who.place)
        if home != who.place.server and await self._servers.is_banned(home, who.id):
            raise Refusal(Why.BANNED_THERE)
        return await self._check_place(who.place, home)

    async def check_may_host(self, who: Person, pace: Pace, except_in: Room | None = None) -> None:
        """Slow rooms are counted apart from the others. A private table is not counted at all."""
        alike = []
        for room_id, place in await self._rooms.hosted_by(who.id, who.place.server):
            if not (place.is_private or (except_in and except_in.id == room_id)):
                other = (await self._keeper.get(room_id)).options.pace
                alike += [place.channel] if (other == "slow") == (pace == "slow") else []
        if len(alike) >= TIMINGS[pace].rooms_hosted and not who.place.is_private:
            why = Why.HOSTING_FIVE if pace == "slow" else Why.ALREADY_HOSTING
            raise Refusal(why, channels=alike)

    async def barred_tables(self, room: Room) -> list[Place]:
        """Settings may have changed since a room was last live."""
        barred = []
        for place in room.tables:
            try:
                await self._check_place(place, _home(room, place))
            except Refusal:
                barred.append(place)
        return barred

    async def barred_people(self, room: Room) -> list[Person]:
        barred = []
        for person in (*room.people, *room.line):
            try:
                await self.check(person, room)
            except Refusal:
                barred.append(person)
        return barred

    async def _check_place(self, place: Place, home: int) -> Server:
        server = await self._servers.get(place.server)
        parent = self._front_end.parent_of(place)
        if parent and server.channels and server.channels.isdisjoint((parent, place.channel)):
            raise Refusal(Why.OTHER_CHANNELS, channels=sorted(server.channels))
        if home != server.id and not server.guests:
            raise Refusal(Why.NO_GUESTS_HERE)
        if home != server.id and not (await self._servers.get(home)).guests:
            raise Refusal(Why.NO_GUESTS_THERE)
        return server


def _home(room: Room | None, place: Place) -> int:
    """A daily is no server's own, so its player is a guest nowhere."""
    return room.home.server if room and room.kind.belongs_to_server else place.server
