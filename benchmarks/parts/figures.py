"""A measured figure, and how it stands against its target."""

from collections.abc import AsyncIterator, Callable
from typing import Literal, NamedTuple

COUNT, MS, TIMES, MB = "{:,.0f}", "{:,.1f} ms", "{:,.2f}×", "{:,.0f} MB"
SECONDS, SHARE, CHANGE, EACH = "{:,.2f} s", "{:.1%}", "{:+.1%}", "{:.2f}"


class Target(NamedTuple):
    better: Literal["lower", "higher"]
    limit: float

    def allows(self, value: float) -> bool:
        return value <= self.limit if self.better == "lower" else value >= self.limit

    def text(self, unit: str) -> str:
        if self == ("lower", 0):
            return "none"
        return f"{'at most' if self.better == 'lower' else 'at least'} {unit.format(self.limit)}"


class Figure(NamedTuple):
    """One measurement. Every run of a part gives the same figures, in the same order."""

    name: str
    value: float | str
    unit: str = COUNT
    target: Target | None = None


def noted(name: str, value: float, unit: str) -> Figure:
    return Figure(name, value, unit)


def at_most(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, value, unit, Target("lower", limit))


def at_least(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, value, unit, Target("higher", limit))


def none(name: str, count: int) -> Figure:
    return at_most(name, count, 0, COUNT)


class Scale(NamedTuple):
    """The shares of a part's full load (`size`) and full duration (`length`) to run.

    They are separate because a slow machine needs less load, but as long to fill its caches.
    """

    size: float = 1.0
    length: float = 1.0

    def __call__(self, count: int) -> int:
        return max(round(count * self.size), 2)

    def lasting(self, full: int) -> int:
        """Scales a number of seconds, or of repeats."""
        return max(round(full * self.length), 2)


Figures = AsyncIterator[Figure]
Part = Callable[[Scale], Figures]
