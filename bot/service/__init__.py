"""Takes commands for rooms, and publishes views of them."""

from functools import partial
from random import Random, SystemRandom

from bot.background import Background
from bot.clock import Clock
from bot.load import Load
from bot.service.admission import Admission
from bot.service.coach import Coach
from bot.service.dailies import Dailies
from bot.service.finder import Finder
from bot.service.front_end import FrontEnd
from bot.service.game_pings import GamePings
from bot.service.keeper import Keeper
from bot.service.limits import Limits
from bot.service.lost_time import LostTime
from bot.service.opener import Opener
from bot.service.people import People
from bot.service.restoring import Restorer
from bot.service.results import Results
from bot.service.rooms import Rooms
from bot.service.servers import Servers
from bot.service.solo_results import SoloResults
from bot.service.timers import Timers
from bot.service.tournaments.commands import Tournaments
from bot.service.tournaments.director import Director, Threads
from bot.service.tournaments.keeper import TournamentKeeper
from bot.service.upkeep import Upkeep
from bot.store import Store


class Service:
    """All that a front end may use. It hands each of its own parts what that uses."""

    def __init__(
        self,
        store: Store,
        front_end: FrontEnd,
        clock: Clock,
        load: Load,
        background: Background,
        chance: Random | None = None,
    ) -> None:
        rooms, servers = store.rooms, store.servers
        self.keeper = keeper = Keeper(
            rooms, front_end.holds, clock, chance or SystemRandom(), background
        )
        self.limits = limits = Limits(clock, load)
        lost_time = LostTime(keeper.outages, front_end, clock)
        self._timers = Timers(keeper, lost_time, store.people, front_end, clock, load, background)
        admission = Admission(servers, rooms, keeper, front_end)
        self.opener = Opener(keeper, admission, limits, rooms, servers, front_end)
        self.rooms = Rooms(keeper, self.opener, admission, limits, servers, front_end)
        self.finder = Finder(keeper, rooms, limits.wrong_codes)
        kept = TournamentKeeper(store.tournaments, servers, front_end, keeper.moment)
        self.tournaments = Tournaments(kept, store.tournaments, limits)
        self.servers = Servers(servers, rooms, keeper, self.tournaments)
        self._director = partial(
            Director, kept, keeper, store.tournaments, lost_time, front_end, background
        )
        self.people = People(store.people, rooms, keeper, self.tournaments, background)
        self.game_pings = GamePings(store.game_pings, servers, front_end, clock)
        self.results = Results(store, limits.lookups, clock)
        self.coach = Coach(keeper, rooms, limits, load)
        self.dailies = Dailies(store.dailies, keeper, admission, limits, self.coach)
        self.solo_results = SoloResults(self.dailies, store.results, servers)
        self.state = store.messages
        self.upkeep = Upkeep(
            keeper, rooms, servers, self.tournaments, store.dailies, front_end.holds, clock
        )
        self.restorer = Restorer(rooms, keeper, self._timers, front_end.holds, clock)

    def director(self, threads: Threads) -> Director:
        """A front end that has threads can have tournaments run. It must close the director."""
        return self._director(threads)

    def close(self) -> None:
        self._timers.close()
        for each in (self.keeper, self.rooms, self.tournaments):
            each.listeners.clear()
