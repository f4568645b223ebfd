"""Every table that this process shows."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord

from bot.chat.messages.avatars import Avatars
from bot.chat.messages.budget import GlobalLimit
from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import FAILURES
from bot.chat.messages.hands import Hands
from bot.chat.messages.table.outlet import Outlet
from bot.chat.messages.table.picture import PictureRation
from bot.chat.messages.table.table import Table
from bot.rooms.room import Place, Room
from bot.service.keeper import Rooms


class Tables:
    def __init__(
        self, client: discord.Client, rooms: Rooms, hands: Hands, avatars: Avatars, share: float
    ) -> None:
        """`share` is this process's part of the bot's requests."""
        self.limit = GlobalLimit(share)
        pictures = PictureRation(rooms.load)
        self._outlet = Outlet(client, rooms, hands, avatars, self.limit, pictures, self._forget)
        self._by_room: dict[str, dict[int, Table]] = {}
        self._live: dict[int, Table] = {}
        self._by_server: dict[int, set[Table]] = {}
        self._expected: list[int] = []
        self._held: dict[int, list[Table]] = {}

    def of(self, room_id: str, channel: int) -> Table | None:
        return self._by_room.get(room_id, {}).get(channel)

    def live_in(self, channel: int) -> Table | None:
        return self._live.get(channel)

    def changed(self, room: Room) -> None:
        for place in room.tables:
            if self._outlet.rooms.holds(place.server) and not self.of(room.id, place.channel):
                self._add(Table(self._outlet, room, place))
        for channel, table in self._by_room.get(room.id, {}).items():
            if room.live and table.place in room.tables:
                self._live[channel] = table
            elif self._live.get(channel) is table:
                del self._live[channel]
            table.changed(room)

    def refresh_all(self) -> None:
        for tables in self._by_server.values():
            for table in tables:
                table.refresh()

    def try_again(self, server: int) -> None:
        for table in self._by_server.get(server, ()):
            table.try_again()

    def retranslate(self, server: int) -> None:
        for table in self._by_server.get(server, ()):
            table.say = None
            table.refresh()

    async def delete(self, place: Place, message: int) -> None:
        """A message that no table here is showing. It is tried once."""
        with suppress(*FAILURES):
            await Channel(self._outlet.client, place, self.limit).delete(message)

    @contextmanager
    def expecting(self, channel: int) -> Iterator[None]:
        """A new table in this channel waits, so that a command's answer can become it."""
        self._expected.append(channel)
        try:
            yield
        finally:
            self._expected.remove(channel)
            if channel not in self._expected:
                for table in self._held.pop(channel, []):
                    table.held = False
                    table.refresh()

    def _add(self, table: Table) -> None:
        server, channel = table.place
        self._by_room.setdefault(table.room.id, {})[channel] = table
        self._by_server.setdefault(server, set()).add(table)
        if channel in self._expected:
            table.held = True
            self._held.setdefault(channel, []).append(table)

    def _forget(self, room_id: str, channel: int) -> None:
        if table := self.of(room_id, channel):
            table.close()
            del self._by_room[room_id][channel]
            self._by_server[table.place.server].remove(table)
            if not self._by_room[room_id]:
                del self._by_room[room_id]
            if not self._by_server[table.place.server]:
                del self._by_server[table.place.server]
