"""The one path of every change to a tournament: lock, apply, commit, tell."""

import logging
from collections.abc import Callable

from bot.errors import Unavailable
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.service.front_end import FrontEnd
from bot.service.keeper import MAX_CONFLICTS
from bot.service.listeners import Listeners
from bot.service.locks import Locks
from bot.store.errors import Conflict, Unreadable
from bot.store.servers import ServerStore
from bot.store.tournaments import TournamentStore
from bot.tournaments.surroundings import Surroundings, within
from bot.tournaments.tournament import Tournament

log = logging.getLogger(__name__)

TournamentChange = Callable[[Tournament, Moment], Tournament]


class TournamentKeeper:
    """Tournaments change seldom, so each change starts from what is stored."""

    def __init__(
        self,
        store: TournamentStore,
        servers: ServerStore,
        front_end: FrontEnd,
        moment: Callable[[], Moment],
    ) -> None:
        self._store, self._servers, self._front_end, self.moment = store, servers, front_end, moment
        self.listeners = Listeners[Tournament]()
        self._lock = Locks()

    async def get(self, tournament_id: str) -> Tournament:
        try:
            if tournament := await self._store.load(tournament_id):
                return tournament
        except Unreadable:
            log.exception("Tournament %s cannot be read", tournament_id)
            raise Refusal(Why.UNREADABLE) from None
        raise Refusal(Why.TOURNAMENT_OVER)

    async def surroundings(self, tournament: Tournament) -> Surroundings:
        place, servers = tournament.place, self._servers
        barred = frozenset(await servers.banned(place.server))
        return Surroundings(
            await servers.get(place.server), barred, self._front_end.lacks_threads(place)
        )

    async def create(self, tournament: Tournament) -> Tournament:
        """Raises `Conflict` if the week that it follows has its successor already."""
        await self._store.save(None, tournament)
        return self.listeners.tell(tournament)

    async def change(self, tournament_id: str, change: TournamentChange) -> Tournament:
        return await self.change_within(tournament_id, lambda now, moment, _: change(now, moment))

    async def change_within(
        self, tournament_id: str, change: Callable[[Tournament, Moment, Surroundings], Tournament]
    ) -> Tournament:
        """Every change starts from the server's present bans and settings, and is given them."""
        async with self._lock(tournament_id):
            for _ in range(MAX_CONFLICTS):
                before = await self.get(tournament_id)
                around, moment = await self.surroundings(before), self.moment()
                if (after := change(within(before, around, moment), moment, around)) == before:
                    return before
                after = after._replace(revision=before.revision + 1)
                try:
                    await self._store.save(before, after)
                except Conflict:
                    continue
                return self.listeners.tell(after)
            raise Unavailable("the tournament keeps changing")
