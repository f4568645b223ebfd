"""What a live message shows. A subject says that, and sends nothing itself."""

import time
from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple, Protocol, Self, TypeVar

from bot.chat.faults import Fault
from bot.chat.screens.names import NUMBERED, numbered
from bot.chat.screens.screen import Screen
from bot.rooms.seat import Person
from render.words import Words


class Wanted(NamedTuple):
    screen: Screen | None
    """None takes the message away."""
    news: str = ""
    """Names the occasion, for a message that is there to notify, which an edit would not.

    Such a message is posted once for each occasion, and is then left as it is, even if deleted.
    """
    again_at: float | None = None
    """When to ask again, if the answer changes with time alone."""
    comes_back: bool = True
    """Whether it is posted again once its copy is gone."""


class Peopled(Protocol):
    @property
    def people(self) -> Sequence[Person]:
        """Those who take part now."""

    @property
    def everyone(self) -> Sequence[Person]: ...

    def with_people(self, people: Mapping[int, Person]) -> Self: ...


P = TypeVar("P", bound=Peopled)


class Context:
    """What a subject may know of its message: the news that it told, and what Discord allows."""

    def __init__(self) -> None:
        self.told, self.files = "", True
        self.note = ""
        """Says why people go by numbers, while they do."""
        self._named: dict[type, set[int]] = {}
        self._refused: dict[type, set[int]] = {}

    def named(self, thing: P, say: Words) -> P:
        """Returns a room or the like, with numbers for names if AutoMod has refused those."""
        self._named[type(thing)] = ids = {who.id for who in thing.people}
        if not self._refused.get(type(thing), ids) <= ids:
            self.allow_names()  # Whoever has left may have had the name that was refused.
        self.note = say(NUMBERED) if self._refused else ""
        return thing.with_people(numbered(thing.everyone, say)) if self._refused else thing

    def refuse_names(self) -> bool:
        """Returns False if the message has no names left to do without."""
        before, self._refused = self._refused, dict(self._named)
        return bool(self._refused and not before)

    def allow_names(self) -> None:
        self._refused, self.note = {}, ""


class Subject:
    """Either method may raise `Unavailable`, and is then called again."""

    async def wanted(self, context: Context) -> Wanted:
        raise NotImplementedError

    async def shown(self, fault: Fault | None) -> None:
        """Hears the outcome of each try: what was wanted is up, or `fault` keeps it from being."""


class Fixed(Subject):
    """One screen, which is not worth showing after so many `seconds`."""

    def __init__(self, screen: Screen, news: str = "", seconds: float = inf) -> None:
        self._screen, self._news, self._until = screen, news, time.monotonic() + seconds

    async def wanted(self, context: Context) -> Wanted:
        return Wanted(self._screen if time.monotonic() < self._until else None, self._news)
