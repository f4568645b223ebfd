"""The one post a day, in the channel that a server has named for it.

It is never edited, and two would be worse than none, so it is not a live message.
"""

import logging
from contextlib import suppress

import aiohttp
import discord

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.publisher import Publisher
from bot.chat.places.languages import Languages
from bot.chat.screens import daily
from bot.rooms.daily import DailyNews
from bot.rooms.pace import HOUR
from bot.rooms.refusals import Refusal
from bot.rooms.venue import Place
from bot.service.daily_posts import DailyPosts

log = logging.getLogger(__name__)

FIRST_LOOK, LOOK_EVERY = 4, 30
NOTHING_POSTED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientConnectorError)
"""After any other failure, it may be only the answer that was lost."""


class DailyPoster:
    def __init__(self, posts: DailyPosts, publisher: Publisher, languages: Languages) -> None:
        self._posts, self._publisher, self._languages = posts, publisher, languages
        self._timers = publisher.shared.timers

    async def start(self) -> None:
        self._publisher.shared.background.every(LOOK_EVERY, self._post_due, first=FIRST_LOOK)

    async def _post_due(self) -> None:
        for place, day in await self._posts.due():
            if (self, place) not in self._timers and self._publisher.channel(place).reachable:
                with suppress(Refusal):  # The coach is busy, so it waits for the next look.
                    await self._try(place, day)

    async def _try(self, place: Place, day: int) -> None:
        news = await self._posts.news(place.server, day)
        if news.board.best:  # Whoever played may since have been barred or forgotten.
            await self._publisher.wait_turn()
            first = await self._posts.note_trying(place.server, day)
            try:
                await self._post(place, news)
            except FAILURES as error:
                if first and isinstance(error, NOTHING_POSTED):
                    await self._posts.note_failed(place.server, day)
                return self._failed(place, error)
        return await self._posts.note_posted(place.server, day)

    async def _post(self, place: Place, news: DailyNews) -> None:
        channel, say = self._publisher.channel(place), await self._languages.of(place)
        once = "daily", news.board.day
        try:
            await channel.post(daily.yesterday(news, say, with_names=True), *once)
        except discord.HTTPException as error:
            if diagnose(error) is not Fault.AUTOMOD:
                raise
            await channel.post(daily.yesterday(news, say, with_names=False), *once)

    def _failed(self, place: Place, error: Exception) -> None:
        log.warning("The daily post in server %d failed: %s", place.server, describe(error))
        if diagnose(error) is not Fault.PASSING:
            # Refusals count towards a ban of the whole bot, so no try is made while this runs.
            self._timers.set((self, place), HOUR, lambda: None)
