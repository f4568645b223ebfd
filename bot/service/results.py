"""What finished matches leave: records, stats and leaderboards."""

from math import ceil

from bot.clock import Clock
from bot.rooms.aftermath import Aftermath, Rivalry, closest_rival
from bot.rooms.daily import day_of
from bot.rooms.periods import Period, periods
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.stats import GameSeason, Leaderboard, Ranked, Season
from bot.rooms.view import RoomView
from bot.service.cooldown import Cooldown
from bot.store import Store
from cards.games import GAMES, Game

LEADERS_A_PAGE = 10


class Results:
    """Each search is of the asker's server, and counts against their limit."""

    def __init__(self, store: Store, lookups: Cooldown, clock: Clock) -> None:
        self._store, self._rooms, self._servers = store.results, store.rooms, store.servers
        self._dailies, self._evenings = store.dailies, store.evenings
        self._lookups, self._clock = lookups, clock

    async def aftermath(self, room: RoomView) -> Aftermath:
        return await self._evenings.aftermath(room.id) if room.result else Aftermath()

    def withholds(self, room: RoomView) -> bool:
        """The record of today's daily would give its cards away."""
        return room.options.daily is not None and self._clock() < room.options.daily.ends

    async def entries(self, asker: Person, room: RoomView) -> list[str]:
        """A finished match's record, without its names."""
        if self.withholds(room):
            raise Refusal(Why.DAILY_NOT_OVER)
        return await self.entries_to_review(asker, room)

    async def entries_to_review(self, asker: Person, room: RoomView) -> list[str]:
        """A review shows only what its player saw, so a daily's need not wait."""
        self._lookups.use(asker.id)
        assert room.ended, "a record shows every card"
        return await self._rooms.entries(room.id)

    async def season(self, asker: Person, person: int) -> Season:
        self._lookups.use(asker.id)
        server, store = await self._servers.get(asker.place.server), self._store
        games = {
            game: GameSeason(
                await store.stats(server, game, person),
                await store.recent_places(server, game, person),
                await store.levels(server, game, person),
            )
            for game in GAMES.values()
        }
        dailies = await self._dailies.record(person, day_of(self._clock()))
        titles, feats = await store.titles(server.id, person), await self._evenings.feats(server)
        closest = closest_rival((await self._evenings.rivalries(server, person)).values())
        return Season(server.season, games, titles, dailies, closest, feats)

    async def rivalry(self, asker: Person, rival: int) -> Rivalry | None:
        """Returns the asker's record against someone, if either has finished ahead of the other."""
        server = await self._servers.get(asker.place.server)
        return (await self._evenings.rivalries(server, asker.id)).get(rival)

    async def periods(self, server: int) -> list[Period]:
        return periods((await self._servers.get(server)).season)

    async def leaderboard(
        self, asker: Person, game: Game | None, period: Period, page: int = 0
    ) -> Leaderboard:
        """With no game, it is that of the game with the most players."""
        self._lookups.use(asker.id)
        server, since = await self._servers.get(asker.place.server), period.start(self._clock())
        server = server._replace(season=period.number or server.season)
        games = [game] if game else GAMES.values()
        sizes = {each: await self._size(server, each, since) for each in games}
        game = max(sizes, key=sizes.__getitem__)
        pages = max(ceil(sizes[game] / LEADERS_A_PAGE), 1)
        page = min(page, pages - 1)
        lines = range(page * LEADERS_A_PAGE, (page + 1) * LEADERS_A_PAGE)
        leaders, own = await self._leaders(server, game, since, lines, asker.id)
        return Leaderboard(game, leaders, own, page, pages, period, since)

    async def everyone_ranked(self, asker: Person, game: Game, season: int) -> list[Ranked]:
        self._lookups.use(asker.id)
        server = Server(asker.place.server, season=season)
        count = await self._store.ranked_count(server, game)
        return await self._store.leaders(server, game, 0, count)

    async def _size(self, server: Server, game: Game, since: float | None) -> int:
        if since is None:
            return await self._store.ranked_count(server, game)
        return await self._store.count_since(server, game, since)

    async def _leaders(
        self, server: Server, game: Game, since: float | None, lines: range, asker: int
    ) -> tuple[list[Ranked], Ranked | None]:
        store = self._store
        if since is not None:
            return await store.leaders_since(server, game, since, lines, asker)
        leaders = await store.leaders(server, game, lines.start, len(lines))
        mine = await store.stats(server, game, asker)
        return leaders, await store.rank(server, game, mine) if mine.rated_matches else None
