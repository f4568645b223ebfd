"""The short waits that a room can be in, beside the turn itself."""

from collections.abc import Collection
from typing import Literal, NamedTuple, Self

from cards.moves import Move

Motion = Literal["pause", "finish", "remove"]

VOTE_LASTS = 60.0


class Lapse(NamedTuple):
    """The latest play left one card, called or not."""

    at: float
    held: int | None = None
    """The seat whose catch came early, and waits."""
    spotter: int | None = None
    """The house player who has noticed."""
    next_move: tuple[int, Move] | None = None
    """A seat's move that waits behind the held catch."""


class HostWait(NamedTuple):
    """People are in a lobby whose host is silent."""

    ping_at: float
    until: float
    over: bool = False
    """Anyone seated may start."""


class Vote(NamedTuple):
    motion: Motion
    by: int
    ayes: frozenset[int]
    until: float
    target: int | None = None
    """The seat whose player would be removed."""
    noes: frozenset[int] = frozenset()
    carried: bool = False
    """A vote to finish has its majority, and stays open in case everyone agrees."""
    first_id: int = 0

    @property
    def id(self) -> int:
        """Its button names it, so that a late tap agrees to no later vote."""
        return self.first_id or round(self.until * 1000)

    def lasting_from(self, now: float) -> Self:
        """It has at least its usual time left, under the same id."""
        return self._replace(until=max(self.until, now + VOTE_LASTS), first_id=self.id)

    def is_open(self, present: Collection[int], majority: int) -> bool:
        """Whether those who have yet to answer can still decide anything."""
        undecided = len(set(present) - self.ayes - self.noes - {self.target})
        if self.carried:
            return undecided > 0 and not self.noes
        return len(self.ayes) < majority <= len(self.ayes) + undecided
