"""A tournament's public message: writing it, and moving it down when it must."""

import time
from contextlib import suppress

import discord

from bot.chat.messages.faults import FAILURES, Fault, diagnose
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.table.message import MAX_AGE
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.service.tournaments.commands import Tournaments
from bot.tournaments.tournament import Tournament


class BoardMessage:
    def __init__(self, channel: Channel, tournaments: Tournaments, clock: Clock) -> None:
        self.shown: Screen | None = None
        self.to_replace = False
        self._channel, self._tournaments, self._clock = channel, tournaments, clock

    async def write(self, tournament: Tournament, screen: Screen) -> None:
        """It goes as text if its picture is refused."""
        self.shown, old = None, tournament.message
        editing = bool(old and not self.to_replace and self._age(old) < MAX_AGE)
        try:
            await self._write(tournament, screen, editing)
        except FAILURES as error:
            fault = diagnose(error)
            if fault in (Fault.MESSAGE_GONE, Fault.MESSAGE_FROZEN) and not self.to_replace:
                self.to_replace = True
                return
            if not screen.picture or fault not in (Fault.REJECTED, Fault.FORBIDDEN):
                raise
            await self._write(tournament, screen.without_picture(), editing)
        # A post repeated after a lost answer leaves the first one's text, so an edit follows.
        self.shown = screen if editing else None

    async def _write(self, tournament: Tournament, screen: Screen, editing: bool) -> None:
        await self._channel.wait_turn(time.monotonic())
        old = tournament.message
        if old and editing:
            return await self._channel.edit(old, screen)
        message = await self._channel.post(screen, tournament.id, old)
        await self._tournaments.note_message(tournament.id, message)
        self.to_replace = False
        if old:
            with suppress(*FAILURES):
                await self._channel.delete(old)
        return None

    def _age(self, message: int) -> float:
        return self._clock() - discord.utils.snowflake_time(message).timestamp()
