"""People who ask to be pinged for games, and **Find players**, which pings them in turn."""

from bot.clock import Clock
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.front_end import FrontEnd
from bot.store.game_pings import GamePingStore
from bot.store.servers import ServerStore

MOST_PINGED = 25


class GamePings:
    def __init__(
        self, store: GamePingStore, servers: ServerStore, front_end: FrontEnd, clock: Clock
    ) -> None:
        self._store, self._servers, self._front_end, self._clock = store, servers, front_end, clock

    async def offered_at(self, place: Place) -> bool:
        """Whether the bot could ping there, and its moderators let it."""
        if place.is_direct or not self._front_end.venue(place).bot_posts:
            return False
        return (await self._servers.get(place.server)).game_pings

    async def of(self, who: Person) -> bool | None:
        """Whether someone is pinged for games where they are. None if they cannot ask to be."""
        server = who.place.server
        if await self._store.has(server, who.id):
            return True
        may_ask = await self.offered_at(who.place)
        return False if may_ask and not await self._servers.is_banned(server, who.id) else None

    async def switch(self, who: Person, *, on: bool) -> None:
        """Stopping is never refused."""
        if not on:
            await self._store.remove(who.place.server, who.id)
        elif await self.of(who) is None:
            raise Refusal(Why.NO_GAME_PINGS)
        else:
            await self._store.add(who.place.server, who.id)

    async def next_up(self, room: RoomView) -> list[int]:
        """Returns those whom **Find players** would ping now. It spares anyone the room knows."""
        if not (await self._servers.get(room.home.server)).game_pings:
            return []
        return await self._store.next_up(room.home.server, MOST_PINGED, room.names.keys())

    async def has_anyone_for(self, room: RoomView) -> bool:
        return bool((await self._servers.get(room.home.server)).role or await self.next_up(room))

    async def note_finding_players(self, server: int, pinged: list[int]) -> None:
        """Of two hosts who ask at once, one is refused."""
        now = self._clock()
        await self._servers.change(server, lambda before: before.after_finding_players(now))
        await self._store.note_pinged(server, pinged, now)
