"""The stretch of time that a leaderboard covers."""

from typing import NamedTuple, Self

from bot.rooms.pace import DAY

FIRST_MONDAY = 4 * DAY
"""This is the first Monday of 1970."""


class Period(NamedTuple):
    kind: str
    number: int | None = None
    """It is set for an earlier season."""

    def __str__(self) -> str:
        return f"{self.kind}-{self.number}" if self.number else self.kind

    @classmethod
    def read(cls, text: str) -> Self:
        kind, _, number = text.partition("-")
        return cls(kind, int(number) if number else None)

    def start(self, now: float) -> float | None:
        """None for a whole season. Days begin at midnight UTC, and weeks on Monday."""
        return {TODAY: now - now % DAY, WEEK: now - (now - FIRST_MONDAY) % (7 * DAY)}.get(self)


TODAY, WEEK, SEASON = Period("today"), Period("week"), Period("season")
DAILY = Period("daily")
"""Today's daily deal."""


def periods(season: int) -> list[Period]:
    """All that a server in this season has."""
    earlier = (SEASON._replace(number=number) for number in range(season - 1, 0, -1))
    return [TODAY, WEEK, SEASON, DAILY, *earlier]
