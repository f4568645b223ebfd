"""How much one person, or one channel, may ask in a short time. Each check raises `Refusal`."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.clock import Clock
from bot.load import Load, Strain
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.service.cooldown import Cooldown

SHARES = (3, 300), (1, 60), (6, 60)
"""So many in so many seconds: by a person, of one thing by them, and in a channel."""


class Limits:
    def __init__(self, clock: Clock, load: Load) -> None:
        self._load = load
        self._new_tables = (
            Cooldown(clock, 3, 30, Why.TOO_MANY_TABLES),
            Cooldown(clock, 30, 3600, Why.TOO_MANY_TABLES),
        )
        self.table_moves = Cooldown(clock, 1, 15, Why.TABLE_JUST_MOVED)
        self.wrong_codes = Cooldown(clock, 5, 300, Why.TOO_MANY_WRONG_CODES)
        self.false_catches = Cooldown(clock, 1, 3, Why.FALSE_CATCH)
        self.votes = Cooldown(clock, 3, 300, Why.TOO_MANY_VOTES)
        self.lookups = Cooldown(clock, 20, 10, Why.TOO_OFTEN)
        self.reviews = Cooldown(clock, 5, 300, Why.TOO_OFTEN)
        self._shares = [Cooldown(clock, *limit, Why.TOO_MANY_SHARES) for limit in SHARES]

    def share(self, who: Person, what: str) -> None:
        """Counts a post made with **Share**. One that is refused counts against no limit."""
        limits = list(zip(self._shares, (who.id, (who.id, what), who.place), strict=True))
        for cooldown, key in limits:
            cooldown.check(key)
        for cooldown, key in limits:
            cooldown.count(key)

    def check_capacity(self) -> None:
        if self._load.strain >= Strain.NO_NEW_ROOMS:
            raise Refusal(Why.TOO_BUSY)

    def check_new_table(self, who: Person) -> None:
        for cooldown in self._new_tables:
            cooldown.check(who.id)

    @contextmanager
    def new_table(self, who: Person, *, counts: bool = True) -> Iterator[None]:
        """It wraps what posts a table, which is counted only if it succeeds."""
        if counts:
            self.check_new_table(who)
        yield
        for cooldown in self._new_tables if counts else ():
            cooldown.count(who.id)
