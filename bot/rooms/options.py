"""What a host chooses for a room."""

from typing import NamedTuple

from bot.rooms.pace import DAY, TIMINGS, Pace, Timing
from cards.house import Level
from cards.length import Length
from cards.rules import Rules


class Daily(NamedTuple):
    """What makes a room a daily deal."""

    day: int
    par: int
    net: bool = False
    """Whether the points left in a player's hand come off their score."""

    @property
    def ends(self) -> float:
        return (self.day + 1) * DAY


class Settings(NamedTuple):
    """The options that a host can change in the lobby."""

    rules: Rules
    length: Length
    level: Level
    pace: Pace


class Options(NamedTuple):
    rules: Rules
    length: Length
    level: Level = "normal"
    code_only: bool = False
    """Only someone who gives its code is seated. Players ask for this with `private`."""
    turn_time: int | None = 60
    """None at one keyboard, where nobody is hurried."""
    pace: Pace = "normal"
    daily: Daily | None = None

    @property
    def settings(self) -> Settings:
        return Settings(self.rules, self.length, self.level, self.pace)

    @property
    def timing(self) -> Timing:
        return TIMINGS[self.pace]
