"""Letting go of lost channels and servers, and of old rooms."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from math import inf

from bot.clock import Clock
from bot.rooms import playing, presence
from bot.rooms.daily import day_of, whole_days
from bot.rooms.deadlines import PAUSE_KEPT, pass_deadline
from bot.rooms.pace import DAY
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment, Room
from bot.rooms.venue import Place
from bot.service.keeper import Keeper
from bot.service.tournaments.commands import Tournaments
from bot.store.dailies import DailyStore
from bot.store.rooms import RoomStore
from bot.store.servers import ServerStore

log = logging.getLogger(__name__)

MOVES_KEPT = 90 * DAY
SERVER_KEPT = 30 * DAY
UNUSED_KEPT = 180 * DAY
DAILIES_KEPT = 7 * DAY


class Upkeep:
    def __init__(
        self,
        keeper: Keeper,
        rooms: RoomStore,
        servers: ServerStore,
        tournaments: Tournaments,
        dailies: DailyStore,
        holds: Callable[[int], bool],
        clock: Clock,
    ) -> None:
        self._keeper, self._rooms, self._servers = keeper, rooms, servers
        self._tournaments, self._dailies = tournaments, dailies
        self._holds, self._clock = holds, clock

    async def lose_table(self, room_id: str, place: Place) -> None:
        def change(room: Room, moment: Moment) -> Room:
            return room if room.ended else presence.lose_table(room, place, moment)

        with suppress(Refusal):
            await self._keeper.change(room_id, change)

    async def lose_channel(self, place: Place) -> None:
        await self._tournaments.follow(place.server, lost=lambda each: each == place)
        server = await self._servers.get(place.server)
        if server.without(place.channel) != server:
            await self._servers.change(place.server, lambda now: now.without(place.channel))
        for room_id, table in await self._rooms.with_table_in(place.server):
            if table == place:
                await self.lose_table(room_id, table)

    async def lose_server(self, server: int) -> None:
        log.info("Left server %d", server)
        await self._tournaments.follow(server, lost=lambda _: True)
        await self._servers.set_removed(server, self._clock())
        for room_id, table in await self._rooms.with_table_in(server):
            await self.lose_table(room_id, table)

    async def gain_server(self, server: int) -> None:
        log.info("Joined server %d", server)
        await self._servers.set_removed(server, None)

    async def check_servers(self, present: Collection[int]) -> None:
        """Notices removals and returns that happened while the bot was off, and deletes in time."""
        presences = await self._servers.presences()
        for server in set(present) - {known.server for known in presences}:
            await self.gain_server(server)
        for server, has_bot, removed_at, used_at in presences:
            if not self._holds(server):
                continue
            # A server that has the application without the bot has removed nothing.
            kept_until = removed_at + SERVER_KEPT if removed_at else (used_at or inf) + UNUSED_KEPT
            if server in present:
                if not has_bot:
                    await self.gain_server(server)
            elif has_bot:
                await self.lose_server(server)
            elif self._clock() >= kept_until:
                await self._delete(server)

    async def note_unheard(self, since: float) -> None:
        """Takes in that nobody could play from then until now, so that it ends no streak."""
        if days := whole_days(since, self._clock()):
            await self._dailies.note_days_off(days)

    async def retire_rooms(self) -> None:
        """Finishes matches that have been paused too long, and deletes those long ended."""
        for room_id in await self._rooms.paused_before(self._clock() - PAUSE_KEPT):
            with suppress(Refusal):
                await self._keeper.change(room_id, pass_deadline)
        await self.delete_ended(MOVES_KEPT)
        await self._tournaments.prune(self._clock() - MOVES_KEPT)
        await self._dailies.prune(day_of(self._clock() - DAILIES_KEPT))

    async def delete_ended(self, kept: float) -> None:
        while await self._rooms.prune(self._clock() - kept):
            pass

    async def _delete(self, server: int) -> None:
        for room_id in await self._rooms.unfinished_in(server):
            with suppress(Refusal):
                await self._keeper.change(room_id, playing.end)  # Guests may still be playing it.
        await self._servers.delete(server)
