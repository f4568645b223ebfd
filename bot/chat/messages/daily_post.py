"""The one post a day, in the channel that a server has named for it."""

from collections.abc import Callable
from functools import partial

from bot.chat.faults import Fault
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.places.languages import Languages
from bot.chat.screens import daily
from bot.chat.screens.screen import Screen
from bot.rooms.pace import HOUR
from bot.rooms.venue import Place
from bot.service.daily_posts import DailyPosts

LOOK_EVERY = 30


class DailyPoster:
    def __init__(self, posts: DailyPosts, publisher: Publisher, languages: Languages) -> None:
        self._posts, self._publisher, self._languages = posts, publisher, languages
        self._in_hand: set[tuple[Place, int]] = set()

    async def start(self) -> None:
        self._publisher.shared.background.every(LOOK_EVERY, self._post_due)

    async def _post_due(self) -> None:
        for due in await self._posts.due():
            if due not in self._in_hand and self._publisher.channel(due[0]).reachable:
                self._in_hand.add(due)
                done = partial(self._in_hand.discard, due)
                _Post(*due, self._posts, self._publisher, self._languages, done)


class _Post(Subject):
    def __init__(
        self,
        place: Place,
        day: int,
        posts: DailyPosts,
        publisher: Publisher,
        languages: Languages,
        done: Callable[[], None],
    ) -> None:
        self.key = "daily", day
        self._place, self._day, self._posts, self._done = place, day, posts, done
        self._languages, self._timers = languages, publisher.shared.timers
        self._message = publisher.public(self, place)
        self._message.refresh()

    def __str__(self) -> str:
        return f"The daily post in server {self._place.server}"

    async def screen(self, allowed: Allowed) -> Screen | None:
        server, say = self._place.server, await self._languages.of(self._place)
        news = await self._posts.news(server, self._day)
        if not news.board.best:  # Whoever played has been barred or forgotten.
            return None
        await self._posts.note_trying(server, self._day)
        return daily.yesterday(news, say, with_names=allowed.names)

    async def shown(self, fault: Fault | None) -> None:
        if fault is None or self._message.id:
            await self._posts.note_posted(self._place.server, self._day)
        self._message.close()
        # Refusals count towards a ban of the whole bot, so the next try waits.
        self._timers.set(self, 0 if fault in (None, Fault.PASSING) else HOUR, self._done)
        if fault:
            await self._posts.note_failed(self._place.server, self._day)
