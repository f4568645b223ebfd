"""A measured figure, and how it stands against its target."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple

COUNT, MS, TIMES, MB = "{:,.0f}", "{:,.1f} ms", "{:,.2f}×", "{:,.0f} MB"
SECONDS, SHARE, CHANGE, EACH = "{:,.2f} s", "{:.1%}", "{:+.1%}", "{:.2f}"


class Figure(NamedTuple):
    name: str
    value: str
    target: str = ""
    met: bool | None = None
    """None if there is no target."""

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.name:<66} | {self.value:>11} | {self.target:<19} | {verdict:<10} |"


def noted(name: str, value: float, unit: str) -> Figure:
    return Figure(name, unit.format(value))


def at_most(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, unit.format(value), f"at most {unit.format(limit)}", value <= limit)


def at_least(name: str, value: float, limit: float, unit: str) -> Figure:
    return Figure(name, unit.format(value), f"at least {unit.format(limit)}", value >= limit)


def none(name: str, count: int) -> Figure:
    return Figure(name, COUNT.format(count), "none", count == 0)


class Scale(NamedTuple):
    """Shrinks counts and times, so that the harness can be tried in seconds."""

    share: float = 1.0

    def __call__(self, full: int) -> int:
        return max(round(full * self.share), 2)


Figures = AsyncIterator[Figure]
Part = Callable[[Scale], Figures]
