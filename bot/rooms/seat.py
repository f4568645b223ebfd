"""People, and the seats that they have or had."""

from typing import NamedTuple

from bot.rooms.venue import Place

SOLO_SEATS = 4
"""The table that house players make up for someone who starts alone."""


class Person(NamedTuple):
    """Someone, and where they are playing from."""

    id: int
    name: str
    place: Place
    username: str = ""
    avatar: str = ""
    """The picture's address."""
    locale: str = ""


class Tally(NamedTuple):
    rounds_won: int = 0
    catches: int = 0
    caught: int = 0
    playing: bool = True
    """False for someone seated by another's rematch, or in mid-match, until they move."""


class Seat(NamedTuple):
    """With neither a person nor a character, it was held by someone who has been forgotten."""

    person: Person | None = None
    character: int | None = None
    """Which house player sits here."""
    away: bool = False
    missed: int = 0
    """Turns in a row that ran out."""
    tally: Tally = Tally()

    @property
    def attended(self) -> bool:
        return self.person is not None and not self.away


class Departure(NamedTuple):
    person: Person
    seat: int | None
    """None for someone removed from the lobby."""
    kicked: bool
    tally: Tally = Tally()
