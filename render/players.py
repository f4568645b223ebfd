"""Who is in a seat, as pictures and text need to know it."""

from typing import NamedTuple


class Player(NamedTuple):
    name: str
    username: str = ""
    """The username stands in for a name that no font can draw."""
    avatar: bytes | None = None
    """This is the image file as it was fetched. Initials stand in until there is one."""
    house: int | None = None
    """Which house player this is, as a place in `HOUSE_NAMES`."""
    away: bool = False
    team: str = ""
    """The team's letter."""


class Standing(NamedTuple):
    """A line of the leaderboard."""

    place: int
    player: Player
    rating: int
    wins: int
    matches: int
    asker: bool = False


class Rank(NamedTuple):
    """A line of a tournament's standings, or of a podium."""

    place: int
    """Those who tie share a place. It is 0 for someone who has none yet."""
    player: Player
    score: str
    """The score is text, ready to be shown. It is empty until there is one."""
