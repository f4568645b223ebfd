"""The threads of a tournament's tables."""

import time
from typing import Final

import discord

from bot.chat.messages.faults import Fault, diagnose
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.screens.tournament import thread_mark, thread_name
from bot.tournaments.tournament import Tournament
from render.words import Words

NEWS_THREAD: Final = 10
PUBLIC_THREAD: Final = 11


class Threads:
    def __init__(self, client: discord.Client, limit: GlobalLimit) -> None:
        self._client, self._limit = client, limit

    def known_in(self, server: int) -> bool:
        """On connecting, the gateway names a server some time before it lists its threads."""
        known = self._client.get_guild(server)
        return known is not None and not known.unavailable

    async def find_or_make(self, tournament: Tournament, table: int, say: Words) -> int:
        """A thread may exist already, if a crash or a lost answer kept its id from being stored."""
        server, channel = tournament.place
        known, mark = self._client.get_guild(server), thread_mark(tournament, table)
        for thread in known.threads if known else ():
            ours = thread.parent_id == channel and thread.name.endswith(mark)
            if ours and thread.id not in tournament.lost_threads:
                return thread.id
        await self._limit.wait_turn(time.monotonic())
        parent = self._client.get_channel(channel)
        news = isinstance(parent, discord.TextChannel) and parent.is_news()
        made = await self._client.http.start_thread_without_message(
            channel,
            name=thread_name(tournament, table, say),
            auto_archive_duration=1440,
            type=NEWS_THREAD if news else PUBLIC_THREAD,
        )
        return int(made["id"])

    async def archive(self, tournament: Tournament) -> None:
        """Not a thread that it lost, where someone else may be playing."""
        for thread in filter(None, tournament.threads):
            await self._limit.wait_turn(time.monotonic())
            try:
                await self._client.http.edit_channel(thread, archived=True)
            except discord.HTTPException as error:
                # One that is gone, locked or archived already must not keep the rest open.
                if diagnose(error) is Fault.PASSING:
                    raise
