"""Times that organisers type, read in their server's zone."""

import discord
from discord.app_commands import Choice

from bot.chat.messages.answers.reply import Objection, Reply
from bot.chat.places.places import place_of
from bot.clock import Clock
from bot.service.servers import Servers
from bot.typed.times.starts import BadStart, Start, read_start, spelled, start_text
from render.words import words_for

MAX_CHOICE = 100
SOON = ("in 30 minutes", "in 1 hour")


class Starts:
    def __init__(self, servers: Servers, clock: Clock) -> None:
        self._servers, self._clock = servers, clock

    async def read(self, reply: Reply, typed: str, zone: str | None = None) -> Start:
        """`zone` takes the place of the server's."""
        zone = zone or (await self._servers.get(reply.place.server)).zone
        try:
            return read_start(typed, self._clock(), reply.say, zone, reply.who.locale)
        except BadStart as bad:
            raise Objection(bad.words(reply.say)) from None

    async def choices(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """Each shows a time as it was understood, and sends just that."""
        say, now = words_for(locale := interaction.locale.value), self._clock()
        zone = (await self._servers.get(place_of(interaction).server)).zone
        try:
            found = {
                each: read_start(each, now, say, zone, locale)
                for each in ([typed] if typed.strip() else SOON)
            }
        except BadStart as bad:
            if not bad.meanings:
                # Picking the problem sends what was typed, which is refused with examples.
                return [Choice(name=bad.problem(say)[:MAX_CHOICE], value=typed[:MAX_CHOICE])]
            found = {spelled(each): each for each in bad.meanings}
        # Spelling out a wait would give it a zone that nobody chose.
        return [
            Choice(
                name=start_text(start, say, locale)[:MAX_CHOICE],
                value=spelled(start) if start.zone else text,
            )
            for text, start in found.items()
        ]
