"""What one table should show: its room, in its place's language, with the avatars at hand."""

from collections.abc import Callable

from bot.chat.messages.latest import Latest
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.messages.places import Places
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import table
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.servers import Servers
from render.words import Words, words_for


class Composer:
    def __init__(self, place: Place, servers: Servers, places: Places, avatars: Avatars) -> None:
        self._place, self._servers, self._places, self._avatars = place, servers, places, avatars
        self._say: Words | None = None
        self._compose = Latest(_compose)

    async def words(self, room: RoomView) -> Words:
        if (say := self._say) is None:
            chosen = (await self._servers.get(self._place.server)).language
            locale = chosen or self._places.locale(self._place) or room.locale_at(self._place)
            self._say = say = words_for(locale)
        return say

    def forget_words(self) -> None:
        self._say = None

    def screen(self, room: RoomView, say: Words, avatar_arrived: Callable[[], None]) -> Screen:
        urls = (person.avatar for person in room.people)
        return self._compose(
            room, say, {url: self._avatars.get(url, avatar_arrived) for url in urls}
        )


def _compose(room: RoomView, say: Words, avatars: dict[str, bytes | None]) -> Screen:
    return table(room, say, avatars.get)
