"""The language of a place's public messages."""

from cachetools import LRUCache

from bot.chat.places.places import REMEMBERED, Places
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.service.servers import Servers
from render.words import Words, words_for


class Languages:
    def __init__(self, servers: Servers, places: Places) -> None:
        self._servers, self._places = servers, places
        self._chosen: LRUCache[int, str | None] = LRUCache(REMEMBERED)

    async def of(self, place: Place, otherwise: str | None = None) -> Words:
        """The moderators' choice comes first, and then the server's own language in Discord."""
        if place.server not in self._chosen:
            self._chosen.setdefault(place.server, (await self._servers.get(place.server)).language)
        return words_for(self._chosen[place.server] or self._places.locale(place) or otherwise)

    def changed(self, server: Server) -> None:
        self._chosen[server.id] = server.language
