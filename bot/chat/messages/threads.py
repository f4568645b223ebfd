"""The threads of a tournament's tables, made when its director asks."""

from collections import defaultdict

import discord

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.library import archive_thread, make_thread
from bot.chat.messages.board import Boards
from bot.chat.messages.parts import Parts
from bot.chat.messages.retrying import SOON, Backoff, Pauses
from bot.chat.screens.tournaments.parts import thread_mark, thread_name
from bot.service.tournaments.director import NotYet
from bot.tournaments.tournament import Tournament

PAUSES = Pauses(SOON, 60, 60)
"""No change cuts these short, so that the gateway can tell of a thread whose answer was lost."""


class Threads:
    def __init__(self, client: discord.Client, parts: Parts, boards: Boards) -> None:
        self._client, self._boards, self._places = client, boards, parts.places
        self._publisher, self._languages = parts.publisher, parts.languages
        self._backoffs = defaultdict[str, Backoff](Backoff)

    async def open(self, tournament: Tournament, table: int) -> int | None:
        """Finds or makes the table's thread. A crash or a lost answer may have left one."""
        server, mark = (
            self._client.get_guild(tournament.place.server),
            thread_mark(tournament, table),
        )
        self._check_not_pausing(tournament)
        # The gateway names a server some time before it lists its threads.
        if server.unavailable if server else not self._client.is_ready():
            raise NotYet("the server's threads are not known yet")
        for thread in server.threads if server else ():
            ours = thread.parent_id == tournament.place.channel and thread.name.endswith(mark)
            if ours and thread.id not in tournament.lost_threads:
                return thread.id
        if self._places.lacks_threads(tournament.place):
            return None
        try:
            return await self._make(tournament, table)
        except FAILURES as error:
            self._pause_if_passing(tournament, error)
            return None

    async def archive(self, tournament: Tournament) -> None:
        """Archives the threads, but not one that was lost, where someone else may be playing."""
        if await self._boards.fault(tournament.id) is Fault.PASSING:
            raise NotYet("no restart would show the last board of a settled tournament", SOON)
        self._check_not_pausing(tournament)
        for thread in filter(None, set(tournament.threads) - {tournament.place.channel}):
            await self._publisher.wait_turn()
            try:
                await archive_thread(self._client, thread)
            except FAILURES as error:
                # One that is gone, locked or archived already must not keep the rest open.
                self._pause_if_passing(tournament, error)
        self._backoffs.pop(tournament.id, None)

    def _check_not_pausing(self, tournament: Tournament) -> None:
        if wait := self._backoffs[tournament.id].wait:
            raise NotYet("a request about its threads has just failed", wait)

    def _pause_if_passing(self, tournament: Tournament, error: Exception) -> None:
        if diagnose(error) is Fault.PASSING:
            raise NotYet(describe(error), self._backoffs[tournament.id].failed(PAUSES))

    async def _make(self, tournament: Tournament, table: int) -> int:
        say = await self._languages.of(tournament.place, tournament.locale)
        await self._publisher.wait_turn()
        parent = self._client.get_channel(tournament.place.channel)
        news = isinstance(parent, discord.TextChannel) and parent.is_news()
        name = thread_name(tournament, table, say)
        thread = await make_thread(self._client, tournament.place.channel, name, news=news)
        self._backoffs.pop(tournament.id, None)
        return thread
