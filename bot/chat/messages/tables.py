"""Every table that this process shows: making them, passing news to them, and retiring them."""

from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.faults import FAILURES
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.token import Token
from bot.chat.messages.places import Places
from bot.chat.messages.table.maker import TableMaker
from bot.chat.messages.table.table import Table
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.service.notes import Notes
from bot.service.upkeep import Upkeep


class Tables:
    def __init__(
        self, maker: TableMaker, places: Places, hands: Hands, notes: Notes, upkeep: Upkeep
    ) -> None:
        self._maker, self._places, self._hands = maker, places, hands
        self._notes, self._upkeep = notes, upkeep
        self._by_room: dict[str, dict[Place, Table]] = {}
        self._by_server: dict[int, set[Table]] = {}
        self._expected: list[Place] = []
        self._servers_known = False

    def changed(self, views: Views) -> None:
        room = views.public
        for place in room.tables:
            if not self._places.holds(place.server):
                continue
            if place.is_private:
                # Its player's hand is the table, so it freezes when that cannot be edited.
                frozen = not self._hands.is_current(room.id, -place.channel)
                self._places.set_frozen(place, frozen if room.live else None)
            elif not self._of(room.id, place):
                table = self._maker.table(room, place, self)
                table.expected = place in self._expected
                self._by_room.setdefault(room.id, {})[place] = table
                self._by_server.setdefault(place.server, set()).add(table)
        for table in self._by_room.get(room.id, {}).values():
            table.changed(room)

    def close(self) -> None:
        for table in self._all():
            table.close()

    # What commands and taps ask for.

    @contextmanager
    def expecting(self, place: Place) -> Iterator[None]:
        """A new table in this place waits, so that a command's answer can become it."""
        self._expected.append(place)
        try:
            yield
        finally:
            self._expected.remove(place)
            for table in self._in(place.server):
                if table.expected and table.place not in self._expected:
                    table.expected = False
                    table.refresh()

    def adopt(self, room_id: str, place: Place, token: Token) -> None:
        if table := self._of(room_id, place):
            table.message.adopt(token)

    def offer(self, room_id: str, reply: Reply) -> None:
        """Once `reply` is answered, its token may be the only way to post the table."""
        if reply.who.place.is_private and self._hands.is_current(room_id, reply.who.id):
            self._places.set_frozen(reply.who.place, False)
        if (table := self._of(room_id, reply.place)) and reply.forced_private:
            table.refresh()
        elif table:
            table.offer(reply.token())

    def tapped(self, room_id: str, place: Place, message: int, token: Token | None = None) -> None:
        """A crash between posting a table and deleting the old one leaves both."""
        if (table := self._of(room_id, place)) and table.message.id and message < table.message.id:
            table.message.litter.add(message, token)
            table.refresh()
            if token and not table.message.channel.reachable:
                # No deletion is heard of here, so the newer table may be gone too.
                table.offer(token._replace(message=0))
                table.rewrite()
        elif table and token:
            table.offer(token)

    def post_anew(self, room_id: str, place: Place) -> None:
        if table := self._of(room_id, place):
            table.post_anew()

    def rewrite(self, room_id: str, place: Place) -> None:
        if table := self._of(room_id, place):
            table.rewrite()

    @asynccontextmanager
    async def taking_away(self, room_id: str, place: Place) -> AsyncIterator[None]:
        """Around what may remove a paused match's table, which nothing is watching to delete."""
        watched, posted = self._of(room_id, place), await self._notes.posted(room_id, place.channel)
        yield
        still_there = (await self._notes.posted(room_id, place.channel)).table
        if posted.table and not (watched or still_there):
            with suppress(*FAILURES):
                await self._maker.channel(place).delete(posted.table)

    # What Discord tells.

    def permitted(self, place: Place, *, post: bool, attach: bool) -> None:
        if table := self._live_at(place):
            table.permitted(post=post, attach=attach)

    def message_posted(self, place: Place) -> None:
        if table := self._live_at(place):
            table.message.messages_below += 1
            self._hands.bury(table.room.id, place)

    def messages_deleted(self, place: Place, messages: Collection[int]) -> None:
        if (table := self._live_at(place)) and table.message.id in messages:
            table.deleted()

    def try_again(self, server: int) -> None:
        for table in self._in(server):
            table.try_again()

    def retranslate(self, server: int) -> None:
        for table in self._in(server):
            table.retranslate()

    def servers_known(self) -> None:
        """Until the gateway has listed them, every server seems to lack the bot."""
        self._servers_known = True
        for table in self._all():
            table.refresh()

    # What a table tells its owner.

    def posted(self, table: Table) -> None:
        if table.room.follows and table.message.id:
            self._hands.keep_below(table.room.id, table.place, table.message.id)

    def idle(self, table: Table, *, frozen: bool) -> None:
        if table.live:
            self._places.set_frozen(table.place, frozen)

    def blocked(self, table: Table) -> None:
        self._hands.warn(table.room.id, table.place, self._places.after_refusal(table.place))

    async def channel_gone(self, table: Table) -> None:
        await self._upkeep.lose_table(table.room.id, table.place)

    async def retire(self, table: Table) -> None:
        room, place = table.room, table.place
        # The last screen may still be shown, once the servers are listed or a token arrives.
        more_to_come = not self._servers_known or self._hands.answering(room.id)
        if more_to_come and not table.message.channel.reachable:
            return
        await self._notes.settle(room.id, place.channel, room.revision)
        if table.room is room and self._of(room.id, place) is table:
            table.close()
            if not self._live_at(place):
                self._places.set_frozen(place, None)
            del self._by_room[room.id][place]
            self._by_server[place.server].remove(table)
            if not self._by_room[room.id]:
                del self._by_room[room.id]
            if not self._by_server[place.server]:
                del self._by_server[place.server]

    def _of(self, room_id: str, place: Place) -> Table | None:
        return self._by_room.get(room_id, {}).get(place)

    def _in(self, server: int) -> Collection[Table]:
        return self._by_server.get(server, ())

    def _all(self) -> Iterator[Table]:
        return (table for tables in self._by_server.values() for table in tables)

    def _live_at(self, place: Place) -> Table | None:
        return next((t for t in self._in(place.server) if t.place == place and t.live), None)
