"""The one post a day, in the channel that a server has named for it."""

from bot.chat.messages.live.message import LiveMessage
from bot.chat.messages.live.subject import Context, Subject, Wanted
from bot.chat.messages.parts import Parts
from bot.chat.screens.daily import yesterday
from bot.rooms.refusals import Refusal
from bot.rooms.venue import Place

FIRST_LOOK, LOOK_EVERY = 4, 30


class DailyPosts:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._dailies = parts, parts.service.dailies
        self._open: dict[tuple[Place, int], LiveMessage] = {}

    async def look(self) -> None:
        """Keeps a message open for each post that is owed, and for no other."""
        day = self._dailies.day - 1
        places = filter(self._parts.places.bot_posts, await self._dailies.owed_a_post(day))
        owed = {(place, day) for place in places}
        for done in self._open.keys() - owed:
            self._open.pop(done).close()
        for place, day in owed - self._open.keys():
            post = _DailyPost(place, day, self._parts)
            self._open[place, day] = self._parts.publisher.for_server(post, "daily", place)
            self._open[place, day].refresh()


class _DailyPost(Subject):
    def __init__(self, place: Place, day: int, parts: Parts) -> None:
        self._place, self._day, self._dailies = place, day, parts.service.dailies
        self._languages, self._clock = parts.languages, parts.publisher.shared.clock

    async def wanted(self, context: Context) -> Wanted:
        try:
            news = await self._dailies.news(self._place.server, self._day)
        except Refusal:  # The coach is busy.
            return Wanted(None, context.told, self._clock() + LOOK_EVERY)
        say = await self._languages.of(self._place)
        # Whoever played may since have been barred or forgotten.
        screen = yesterday(context.named(news, say), say) if news.people else None
        return Wanted(screen, str(self._day))
