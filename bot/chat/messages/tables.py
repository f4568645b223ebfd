"""Every table that this process shows."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from bot.chat.messages.hands import Hands
from bot.chat.messages.live.message import LiveMessage
from bot.chat.messages.parts import Parts
from bot.chat.messages.table import Table
from bot.rooms.venue import Place
from bot.rooms.view import Views


class Tables:
    def __init__(self, parts: Parts, hands: Hands) -> None:
        self._parts, self._hands = parts, hands
        self._by_room: dict[str, dict[Place, Table]] = {}
        self._expected: dict[ExitStack, Place] = {}

    def changed(self, views: Views) -> None:
        room = views.public
        for place in room.tables:
            shown_here = self._parts.places.holds(place.server) and (
                not place.is_private or len(room.people) > 1
            )
            if shown_here and not self.message(room.id, place):
                table = Table(views, place, self._parts, self._hands, self._retire)
                self._by_room.setdefault(room.id, {})[place] = table
                for wait in (wait for wait, at in self._expected.items() if at == place):
                    wait.enter_context(table.message.held())
        for table in self._by_room.get(room.id, {}).values():
            table.changed(views)

    def message(self, room_id: str, place: Place) -> LiveMessage | None:
        table = self._by_room.get(room_id, {}).get(place)
        return table.message if table else None

    def resumed(self, room_id: str, place: Place) -> None:
        """Brings a table down if anything is below it, since nothing counts while it is paused."""
        table, latest = self.message(room_id, place), self._parts.places.latest_message(place)
        if table and latest:
            table.move_down(below=latest - 1)

    def hand_sent(self, room_id: str) -> None:
        """Has a room's pings looked at again, since one that told of the deal may be done with."""
        for table in self._by_room.get(room_id, {}).values():
            table.message.refresh()

    @contextmanager
    def expecting(self, place: Place) -> Iterator[None]:
        """A new table in this place waits, so that a command's answer can become it."""
        with ExitStack() as wait:
            self._expected[wait] = place
            wait.callback(self._expected.pop, wait)
            yield

    def _retire(self, table: Table) -> None:
        tables = self._by_room.get(table.room.id, {})
        if tables.get(table.place) is table:
            del tables[table.place]
            if not tables:
                del self._by_room[table.room.id]
            table.close()
            if not any(table.place in others for others in self._by_room.values()):
                self._parts.places.set_frozen(table.place, None)
