"""What finished matches leave: records, stats and leaderboards."""

from math import ceil

from bot.rooms.results import Leaderboard, Season
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from bot.service.cooldown import Cooldown
from bot.store.results import ResultStore
from bot.store.rooms import RoomStore
from bot.store.servers import ServerStore
from cards.games import GAMES, Game

LEADERS_A_PAGE = 10


class Results:
    """Each search is of the asker's server, and counts against their limit."""

    def __init__(
        self, store: ResultStore, rooms: RoomStore, servers: ServerStore, searches: Cooldown
    ) -> None:
        self._store, self._rooms, self._servers, self._searches = store, rooms, servers, searches

    async def entries(self, asker: Person, room: RoomView) -> list[str]:
        """A finished match's record, without its names."""
        self._searches.use(asker.id)
        assert room.ended, "a record shows every card"
        return await self._rooms.entries(room.id)

    async def season(self, asker: Person, person: int) -> Season:
        self._searches.use(asker.id)
        server, store = await self._servers.get(asker.place.server), self._store
        games = {
            game: (
                await store.stats(server, game, person),
                await store.recent_places(server, game, person),
            )
            for game in GAMES.values()
        }
        return Season(server.season, games)

    async def leaderboard(self, asker: Person, game: Game | None, page: int = 0) -> Leaderboard:
        """With no game, that of the most players."""
        self._searches.use(asker.id)
        server, store = await self._servers.get(asker.place.server), self._store
        games = [game] if game else GAMES.values()
        sizes = {each: await store.ranked_count(server, each) for each in games}
        game = max(sizes, key=sizes.__getitem__)
        pages = max(ceil(sizes[game] / LEADERS_A_PAGE), 1)
        page = min(page, pages - 1)
        leaders = await store.leaders(server, game, page * LEADERS_A_PAGE, LEADERS_A_PAGE)
        mine = await store.stats(server, game, asker.id)
        own = await store.rank(server, game, mine) if mine.rated_matches else None
        return Leaderboard(game, leaders, own, page, pages)
