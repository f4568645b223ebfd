"""Who may open or enter a room: bans, allowed channels, guests, caps and cooldowns."""

from bot.load import Strain
from bot.rooms import playing, seating
from bot.rooms.codes import new_code, read_code
from bot.rooms.cooldown import Cooldown
from bot.rooms.refusal import Refusal
from bot.rooms.room import Moment, Options, Person, Room
from bot.rooms.server import Server
from bot.rooms.service import Rooms
from bot.store.errors import Conflict
from render.words import phrase

_SLOW_DOWN = phrase("That is a lot of tables in a short time. Try again in {seconds} s.")
CHANNELS_LINKED = 5


class Door:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._store = rooms, rooms.store
        self._new_tables = (Cooldown(3, 30, _SLOW_DOWN), Cooldown(30, 3600, _SLOW_DOWN))
        self._table_moves = Cooldown(
            1, 15, phrase("The table has only just moved. Try again in {seconds} s.")
        )
        self._wrong_codes = Cooldown(
            5, 300, phrase("Too many wrong codes. Check yours, and try again in {seconds} s.")
        )

    async def admit(self, who: Person, channel: int) -> Server:
        """Checks that someone may play in `channel`, which for a thread is its parent."""
        server = await self._store.servers.get(who.place.server)
        await self._check_not_banned(server.id, who)
        if server.channels and server.channels.isdisjoint((channel, who.place.channel)):
            links = " ".join(
                f"<#{allowed}>" for allowed in sorted(server.channels)[:CHANNELS_LINKED]
            )
            raise Refusal(
                phrase(
                    "Moderators keep games to these channels (`/cards-admin channels`): {links}"
                ),
                links=links,
            )
        return server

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
            try:
                room = await self._rooms.create(room, host)
            except Conflict:  # One code in 887 million is another room's.
                room = await self._rooms.create(room._replace(code=new_code()), host)
            self._count_new_table(host)
        return room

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

    async def join(self, room: Room, who: Person, *, by_code: bool) -> Room:
        await self._check_not_banned(room.home.server, who)
        if who.place.server != room.home.server:
            await self._check_guests(room, who)
        posts_a_table = who.place not in room.tables
        if posts_a_table:
            self._check_new_table(who)
        room = await self._rooms.change(
            room.id, lambda room, moment: seating.join(room, who, moment, by_code=by_code), who
        )
        if posts_a_table:
            self._count_new_table(who)
        return room

    async def wake(self, room: Room, who: Person, channel: int) -> Room:
        """Comes before whatever else a tap does. `channel` is as for `admit`."""
        if seating.wake(room, who, self._rooms.moment()) is room:
            return room
        if room.paused:
            await self.admit(who, channel)
        return await self._rooms.change(
            room.id, lambda room, moment: seating.wake(room, who, moment), who
        )

    async def start(self, room: Room, who: Person) -> Room:
        server = await self._store.servers.get(room.home.server)

        def start(room: Room, moment: Moment) -> Room:
            if room.match and room.seat_of(who.id) is not None:
                return room  # The second half of a double tap.
            return playing.start(room, who, server.at_first_deal(room.options), moment)

        return await self._rooms.change(room.id, start, who)

    async def rematch(self, old: Room, who: Person) -> Room:
        """The rematch of `old`, started now unless another player was quicker."""
        async with self._rooms.lock(f"rematch {old.id}"):
            if room_id := await self._store.rooms.rematch_of(old.id):
                return await self._rooms.get(room_id)
            self._check_capacity()
            moment = self._rooms.moment()
            room = await self._readmit(playing.rematch(old, who, moment), who, moment)
            host = await self._free_host(room, who)
            server = await self._store.servers.get(room.home.server)
            room = room._replace(host=room.seat_of(host.id) or 0)
            room = playing.start(room, host, server.at_first_deal(room.options), moment)
            try:
                return await self._rooms.create(room, who)
            except Conflict:
                if room_id := await self._store.rooms.rematch_of(old.id):
                    return await self._rooms.get(room_id)
                return await self._rooms.create(room._replace(code=new_code()), who)

    async def _readmit(self, room: Room, who: Person, moment: Moment) -> Room:
        """Settings may have changed since these people first sat down."""
        for person in room.people:
            try:
                for server in {room.home.server, person.place.server}:
                    await self._check_not_banned(server, person)
                if person.place.server != room.home.server:
                    await self._check_guests(room, person)
            except Refusal:
                if person.id == who.id:
                    raise
                room = seating.leave(room, person, moment)
                room = room._replace(seats=(*room.seats, seating.house_seat(room, moment)))
        return room

    async def _free_host(self, room: Room, who: Person) -> Person:
        for person in (room.seats[room.host].person or who, who):
            if not await self._store.rooms.hosted_by(person.id, person.place.server):
                return person
        await self._check_not_hosting(who)
        return who

    async def _check_not_hosting(self, who: Person) -> None:
        if channel := await self._store.rooms.hosted_by(who.id, who.place.server):
            raise Refusal(
                phrase("You already host a room in {channel}. Finish it, or use `/cards leave`."),
                channel=f"<#{channel}>",
            )

    async def _check_not_banned(self, server: int, who: Person) -> None:
        if await self._store.servers.is_banned(server, who.id):
            raise Refusal(
                phrase("Moderators have barred you from games there (`/cards-admin ban`).")
            )

    async def _check_guests(self, room: Room, who: Person) -> None:
        if not (await self._store.servers.get(who.place.server)).guests:
            raise Refusal(
                phrase("This server does not link rooms with others (`/cards-admin guests`).")
            )
        if not (await self._store.servers.get(room.home.server)).guests:
            raise Refusal(
                phrase("That room's server does not allow guests (`/cards-admin guests`).")
            )

    def _check_capacity(self) -> None:
        if self._rooms.load.strain >= Strain.NO_NEW_ROOMS:
            raise Refusal(phrase("I am too busy for a new room just now. Try again in a minute."))

    def _check_new_table(self, who: Person) -> None:
        for cooldown in self._new_tables:
            cooldown.check(who.id, self._rooms.clock())

    def _count_new_table(self, who: Person) -> None:
        for cooldown in self._new_tables:
            cooldown.count(who.id, self._rooms.clock())
