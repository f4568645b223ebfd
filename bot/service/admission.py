"""What moderators allow: bans, channels and guests. Each refusal names its setting."""

from collections.abc import Callable

from bot.rooms.refusals import Refusal
from bot.rooms.room import Person, Place, Room
from bot.rooms.server import Server
from bot.store.servers import ServerStore
from render.words import phrase

CHANNELS_LINKED = 5

ParentOf = Callable[[int], int | None]
"""A thread's parent, or any other channel itself. None for a channel that is not known here."""


class Admission:
    def __init__(self, servers: ServerStore, parent_of: ParentOf) -> None:
        self._servers, self._parent_of = servers, parent_of

    async def check(self, who: Person, parent: int | None, room: Room | None = None) -> Server:
        """That someone may play where they are, and in `room`. `parent` is their channel's."""
        if await self._servers.is_banned(who.place.server, who.id):
            raise Refusal(
                phrase("Moderators have barred you from games here (`/cards-admin ban`).")
            )
        home = room.home.server if room else who.place.server
        if home != who.place.server and await self._servers.is_banned(home, who.id):
            raise Refusal(
                phrase("Moderators have barred you from games there (`/cards-admin ban`).")
            )
        return await self._check_place(who.place, parent, home)

    async def barred_tables(self, room: Room) -> list[Place]:
        """Settings may have changed since a room was last live."""
        barred = []
        for place in room.tables:
            try:
                await self._check_place(place, self._parent_of(place.channel), room.home.server)
            except Refusal:
                barred.append(place)
        return barred

    async def barred_people(self, room: Room) -> list[Person]:
        barred = []
        for person in room.people:
            try:
                await self.check(person, self._parent_of(person.place.channel), room)
            except Refusal:
                barred.append(person)
        return barred

    async def _check_place(self, place: Place, parent: int | None, home: int) -> Server:
        server = await self._servers.get(place.server)
        if parent and server.channels and server.channels.isdisjoint((parent, place.channel)):
            links = [f"<#{allowed}>" for allowed in sorted(server.channels)[:CHANNELS_LINKED]]
            raise Refusal(
                phrase(
                    "Moderators keep games to these channels (`/cards-admin channels`): {links}"
                ),
                links=" ".join(links),
            )
        if home != server.id and not server.guests:
            raise Refusal(
                phrase("This server does not link rooms with others (`/cards-admin guests`).")
            )
        if home != server.id and not (await self._servers.get(home)).guests:
            raise Refusal(
                phrase("That room's server does not allow guests (`/cards-admin guests`).")
            )
        return server
