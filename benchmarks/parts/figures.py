"""A measured figure, and how it stands against its target."""

from collections.abc import AsyncIterator, Callable
from typing import Literal, NamedTuple

COUNT, MS, TIMES, MB = "{:,.0f}", "{:,.1f} ms", "{:,.2f}×", "{:,.0f} MB"
SECONDS, SHARE, CHANGE, EACH = "{:,.2f} s", "{:.1%}", "{:+.1%}", "{:.2f}"


Better = Literal["lower", "higher"]


class Target(NamedTuple):
    better: Better
    limit: float

    def allows(self, value: float) -> bool:
        return value <= self.limit if self.better == "lower" else value >= self.limit

    def text(self, unit: str) -> str:
        if self == ("lower", 0):
            return "none"
        return f"{'at most' if self.better == 'lower' else 'at least'} {unit.format(self.limit)}"


class Figure(NamedTuple):
    """Every run of a part gives the same figures, in the same order."""

    name: str
    value: float | str
    unit: str = COUNT
    target: Target | None = None
    better: Better | None = None
    """If this is set, the figure must be no worse than an earlier release's."""


def noted(name: str, value: float, unit: str, better: Better | None = None) -> Figure:
    return Figure(name, value, unit, None, better)


def at_most(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, value, unit, Target("lower", limit))


def at_least(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, value, unit, Target("higher", limit))


def none(name: str, count: int) -> Figure:
    return at_most(name, count, 0, COUNT)


class Scale(NamedTuple):
    """A slow machine needs less load, but as long to fill its caches. A trial shrinks both."""

    size: float = 1.0
    length: float = 1.0

    def __call__(self, count: int) -> int:
        return max(round(count * self.size), 2)

    def lasting(self, full: int) -> int:
        """Scales a number of seconds, or of repeats."""
        return max(round(full * self.length), 2)


Figures = AsyncIterator[Figure]
Part = Callable[[Scale], Figures]
