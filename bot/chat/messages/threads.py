"""The threads of a tournament's tables, made when its director asks."""

import time
from typing import Final

import discord

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.retries import SOON
from bot.chat.places.languages import Languages
from bot.chat.places.places import Places
from bot.chat.screens.tournaments.parts import thread_mark, thread_name
from bot.errors import Unavailable
from bot.tournaments.tournament import Tournament

LONGEST_PAUSE = 60.0
NEWS_THREAD: Final = 10
PUBLIC_THREAD: Final = 11


class Threads:
    def __init__(
        self, client: discord.Client, publisher: Publisher, places: Places, languages: Languages
    ) -> None:
        self._places = places
        self._client, self._publisher, self._languages = client, publisher, languages
        self._pauses: dict[str, tuple[float, float]] = {}
        """After a tournament's request has failed: how long it waits, and until when."""

    async def open(self, tournament: Tournament, table: int) -> int | None:
        """A thread may exist already, if a crash or a lost answer kept its id from being stored."""
        server, mark = (
            self._client.get_guild(tournament.place.server),
            thread_mark(tournament, table),
        )
        self._check_not_pausing(tournament)
        # The gateway names a server some time before it lists its threads.
        if server.unavailable if server else not self._client.is_ready():
            raise Unavailable("the server's threads are not known yet")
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
        """It leaves any thread that the tournament lost, where someone else may be playing."""
        self._check_not_pausing(tournament)
        for thread in filter(None, set(tournament.threads) - {tournament.place.channel}):
            await self._publisher.wait_turn()
            try:
                await self._client.http.edit_channel(thread, archived=True)
            except FAILURES as error:
                # One that is gone, locked or archived already must not keep the rest open.
                self._pause_if_passing(tournament, error)
        self._pauses.pop(tournament.id, None)

    def _check_not_pausing(self, tournament: Tournament) -> None:
        if time.monotonic() < self._pauses.get(tournament.id, (0, 0))[1]:
            raise Unavailable("a request about its threads has just failed")

    def _pause_if_passing(self, tournament: Tournament, error: Exception) -> None:
        """The pause also lets the gateway tell of a thread whose answer was lost."""
        if diagnose(error) is Fault.PASSING:
            pause = min(2 * self._pauses.get(tournament.id, (SOON / 2, 0))[0], LONGEST_PAUSE)
            self._pauses[tournament.id] = pause, time.monotonic() + pause
            raise Unavailable(describe(error))

    async def _make(self, tournament: Tournament, table: int) -> int:
        say = await self._languages.of(tournament.place, tournament.locale)
        await self._publisher.wait_turn()
        parent = self._client.get_channel(tournament.place.channel)
        news = isinstance(parent, discord.TextChannel) and parent.is_news()
        made = await self._client.http.start_thread_without_message(
            tournament.place.channel,
            name=thread_name(tournament, table, say),
            auto_archive_duration=1440,
            type=NEWS_THREAD if news else PUBLIC_THREAD,
        )
        self._pauses.pop(tournament.id, None)
        return int(made["id"])
