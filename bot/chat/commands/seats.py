"""Finding one's way back: `/cards join`, `/cards table` and **Bring down**."""

import discord
from discord.app_commands import Choice

from bot.chat.commands.playing import Playing
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.replies import refused
from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.messages.live.events import Unblocked
from bot.chat.messages.parts import Parts
from bot.chat.messages.tables import Tables
from bot.chat.screens import questions
from bot.chat.screens.buttons import Tap
from bot.errors import Unavailable
from bot.rooms.commands import Join
from bot.rooms.refusals import Refusal, Why
from render.seats import seat_names
from render.terms import title
from render.words import dotted, words_for

MOST_OFFERED = 10


class Seats:
    def __init__(self, parts: Parts, playing: Playing, tables: Tables) -> None:
        service, self._playing, self._tables = parts.service, playing, tables
        self._rooms, self._finder, self._opener = service.rooms, service.finder, service.opener
        self._places, self._table_moves = parts.places, service.limits.table_moves

    @property
    def buttons(self) -> Buttons:
        return {"down": self._bring_both_down}

    async def join(self, reply: Reply, code: str) -> None:
        reply.require_servers_install()
        views = await self._finder.with_code(reply.who, code)
        room = views.public
        if reply.place not in room.tables:
            reply.require()
        await self._playing.send_hand(reply, views, Join(by_code=True))
        if room.paused:
            self._bring_down(room.id, reply)

    async def paused_codes(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Suggests the codes of their paused matches, since nobody remembers one for weeks."""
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
            if room.kind.run_by_players and not typed.strip()
        ]

    async def move_table(self, reply: Reply) -> None:
        reply.require_servers_install()
        if reply.forced_private:
            raise Objection(questions.no_public_table(reply.say))
        if (room := self._finder.live_at(reply.place)) is None:
            paused = await self._finder.latest_at(reply.place, "paused")
            raise Refusal(Why.PAUSED_HERE if paused else Why.NO_ROOM_HERE)
        await self._opener.admit(reply.who)
        reply.require()
        self._table_moves.use(reply.place)
        blocked = self._places.blocked(reply.place)
        self._bring_down(room.id, reply)
        say = reply.say
        await reply.line(blocked.advice(say) if blocked else say("The table is on its way down."))

    async def _bring_both_down(self, reply: Reply, tap: Tap) -> None:
        """The menu, which is at the bottom, becomes the hand. That then follows the table."""
        views, notice = await self._rooms.views(tap.room), ""
        try:
            await self._opener.admit(reply.who)
            self._table_moves.use(reply.place)
        except Refusal as refusal:
            notice = refused(refusal, reply)
        await self._playing.show_hand(reply, views, notice, in_place=True)
        if not notice:
            self._bring_down(tap.room, reply)

    def _bring_down(self, room_id: str, reply: Reply) -> None:
        if table := self._tables.message(room_id, reply.place):
            table.move_down()
            table.hear(Unblocked())
