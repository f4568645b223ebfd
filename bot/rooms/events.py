"""What happens to seats and to the room, told alongside the plays."""

from enum import StrEnum, auto
from typing import NamedTuple

MOST_KEPT = 300


class Happening(StrEnum):
    """Snapshots store these names."""

    # A seat changes hands.
    LEFT = auto()
    KICKED = auto()
    VOTED_OUT = auto()
    TOOK_OVER = auto()
    RETURNED = auto()
    NEW_SEAT = auto()

    # The house plays a person's turn.
    TIMED_OUT = auto()
    STOOD_IN = auto()
    CAME_BACK = auto()
    DREW_FOR = auto()
    """A forced draw was made for someone who had asked for that."""

    ESCAPED = auto()
    """A call came before a catch."""
    VOTE_LAPSED = auto()
    VOTE_FAILED = auto()
    VOTE_WITHDRAWN = auto()
    VOTE_DROPPED = auto()
    """Whoever called it, or whom it was about, has gone."""
    PLAYING_IT_OUT = auto()
    """Someone would not end the last round early."""
    PAUSED = auto()
    RESUMED = auto()
    LAST_ROUND = auto()
    FINISHED = auto()
    ENDED_BY_MODERATOR = auto()
    CALLED_OFF = auto()
    """A tournament could wait for this table no longer."""
    EXPIRED = auto()


class Sitter(NamedTuple):
    """A person, by id, or a house character. With neither, someone who has been forgotten."""

    person: int | None = None
    character: int | None = None


class SeatEvent(NamedTuple):
    what: Happening
    round: int
    """How many rounds had been dealt."""
    after: int
    """How many of that round's events came before it."""
    entry: int
    """How many of the record's entries came before it."""
    seat: int | None = None
    before: Sitter | None = None
    """Who had the seat, if it changed hands."""
    by: int | None = None
    """The seat whose catch was escaped."""
    total: int = 0
    """What a newcomer starts on."""

    @property
    def changes_hands(self) -> bool:
        return self.before is not None or self.what is Happening.NEW_SEAT
