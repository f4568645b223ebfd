"""A server's settings and bans."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.rooms import choosing, moderating
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment, Room
from bot.rooms.server import Server
from bot.rooms.venue import CHANNEL
from bot.service.keeper import Keeper
from bot.service.tournaments.commands import Tournaments
from bot.store.rooms import RoomStore
from bot.store.servers import ServerStore


class Servers:
    def __init__(
        self, store: ServerStore, rooms: RoomStore, keeper: Keeper, tournaments: Tournaments
    ) -> None:
        self._tournaments = tournaments
        self._store, self._rooms, self._keeper = store, rooms, keeper

    async def get(self, server: int) -> Server:
        return await self._store.get(server)

    async def change(self, server: int, change: Callable[[Server], Server]) -> Server:
        """Open lobbies and sign-ups follow, so that each shows what will be dealt."""
        after = await self._store.change(server, change)
        for room in list(self._keeper.live.values()):
            if room.home.server == server and room.phase == "lobby":
                await self._keeper.change(room.id, partial(_under, server=after))
        await self._tournaments.follow(server)
        return after

    async def banned(self, server: int) -> list[int]:
        return await self._store.banned(server)

    async def ban(self, server: int, person: int) -> None:
        await self._store.ban(server, person)
        for room_id in await self._rooms.unfinished_of(person):
            with suppress(Refusal):  # It is another server's room.
                await self._keeper.change(
                    room_id,
                    lambda room, moment: moderating.kick(room, person, server, moment, "banned"),
                )
        await self._tournaments.follow(server)

    async def unban(self, server: int, person: int) -> bool:
        """False if there was no ban."""
        return await self._store.unban(server, person)


def _under(room: Room, moment: Moment, server: Server) -> Room:
    return choosing.under(room, server, CHANNEL, moment)
