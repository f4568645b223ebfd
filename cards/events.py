"""What everyone at the table sees happen. No event has a field that could hold a hidden card."""

from dataclasses import dataclass
from typing import Literal

from cards.card import Card, Cards, Suit
from cards.turns import next_seat


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    named: Suit | None
    over: int | None = None
    """The seat whose turn it was, if the card was played out of turn."""
    after: Cards = ()
    """The cards of its rank that it follows in the same turn."""

    @property
    def jumped(self) -> bool:
        return self.over is not None


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int
    why: Literal["turn", "penalty", "caught", "bluff"]


@dataclass(frozen=True, slots=True)
class Kept:
    seat: int


@dataclass(frozen=True, slots=True)
class Stopped:
    """The seat could have played another card of the rank, and did not."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    pass


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class Called:
    seat: int


@dataclass(frozen=True, slots=True)
class Caught:
    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class Passed:
    """Every hand went to the next seat that held cards."""

    direction: int
    out: tuple[int, ...] = ()

    def giver(self, seat: int, seats: int) -> int:
        """Returns whose hand a seat got. One that is out keeps its own."""
        holding = [each not in self.out for each in range(seats)]
        return next_seat(seat, -self.direction, holding) if holding[seat] else seat


@dataclass(frozen=True, slots=True)
class Challenged:
    seat: int
    player: int
    """Who played the card."""
    bluff: bool


Event = (
    Played
    | Drew
    | Kept
    | Stopped
    | Skipped
    | Reversed
    | Reshuffled
    | Called
    | Caught
    | WentOut
    | Swapped
    | Passed
    | Challenged
)
Events = tuple[Event, ...]
