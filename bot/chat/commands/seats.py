"""Finding one's way back: `/cards join`, `hand`, `table` and `leave`."""

import discord
from discord.app_commands import Choice

from bot.chat.commands.playing import Playing
from bot.chat.messages.reply import Reply
from bot.chat.messages.tables import Tables
from bot.errors import Unavailable
from bot.rooms.commands import Join, Leave, Look
from bot.rooms.refusals import Refusal, Why
from bot.service.cooldown import Cooldown
from bot.service.finder import Finder
from bot.service.opener import Opener
from bot.service.rooms import Rooms
from render.refusals import refusal_text
from render.seats import seat_names
from render.terms import title
from render.words import dotted, words_for

MOST_OFFERED = 10


class Seats:
    def __init__(
        self,
        rooms: Rooms,
        finder: Finder,
        opener: Opener,
        table_moves: Cooldown,
        playing: Playing,
        tables: Tables,
    ) -> None:
        self._rooms, self._finder, self._opener = rooms, finder, opener
        self._table_moves, self._playing, self._tables = table_moves, playing, tables

    async def join(self, reply: Reply, code: str) -> None:
        views = await self._finder.with_code(reply.who, code)
        room = views.public
        if reply.place not in room.tables:
            reply.require()
        await self._playing.send_hand(reply, views, Join(by_code=True))
        if room.paused:
            self._tables.post_anew(room.id, reply.place)

    async def paused_codes(self, interaction: discord.Interaction) -> list[Choice[str]]:
        """Nobody remembers a code for weeks."""
        say = words_for(interaction.locale.value)
        try:
            found = await self._finder.of_person(interaction.user.id, "paused", MOST_OFFERED)
        except Unavailable:
            return []
        return [
            Choice(
                name=dotted(room.code, title(room.game), ", ".join(seat_names(room, say)))[:100],
                value=room.code,
            )
            for room in (views.public for views in found)
        ]

    async def hand(self, reply: Reply) -> None:
        await self._playing.send_hand(reply, await self._finder.own(reply.who), Look())

    async def move_table(self, reply: Reply) -> None:
        if (room := self._finder.live_at(reply.place)) is None:
            paused = await self._finder.latest_at(reply.place, "paused")
            raise Refusal(Why.PAUSED_HERE if paused else Why.NO_ROOM_HERE)
        await self._opener.admit(reply.who)
        reply.require()
        self._table_moves.use(reply.place)
        self._tables.post_anew(room.id, reply.place)
        token = await reply.line(reply.say("The table is on its way down."))
        self._tables.offer(room.id, reply.place, token)

    async def leave(self, reply: Reply) -> None:
        room = (await self._finder.own(reply.who)).public
        if all(place.server != reply.place.server for place in (room.home, *room.tables)):
            # A seat in another server is not given up by a slip in this one.
            raise Refusal(Why.NO_ROOM_HERE)
        room = (await self._rooms.submit(room.id, reply.who, Leave())).public
        if room.cards is None:
            token = await reply.line(reply.say("You have left the lobby."))
        else:
            token = await reply.line(refusal_text(Refusal(Why.LEFT, code=room.code), reply.say))
        self._tables.offer(room.id, reply.place, token)
