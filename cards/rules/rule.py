"""What a house rule is, and the points at which one can change a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cards.card import Card
from cards.events import Events
from cards.moves import Move

if TYPE_CHECKING:
    from cards.round import Challenge, Round


class Effects(NamedTuple):
    """The defaults are the published games. Each house rule states only its differences."""

    hand_size: int = 7
    max_seats: int | None = None
    """None for the game's own limit."""
    draws_until_fit: bool = False
    may_keep: bool = True
    bars_last_resort: bool = True
    answers: Callable[[Card, Card], bool] | None = None
    """Whether `card` may be stacked on the draw card `top`."""
    may_draw_freely: Callable[["Round"], bool] | None = None
    """Whether the seat to move may draw although a card fits."""
    out_of_turn: Callable[["Round", int], list[Card]] = lambda round, seat: []
    """The cards that a seat may play although it is not to move."""
    names_a_seat: Callable[[Card], bool] | None = None
    """Whether a card names another seat when it is played."""
    challenge_to: Callable[["Round", Card], "Challenge | None"] = lambda round, card: None
    """What challenging a draw card would do, if the seat to move played it now."""
    after_play: tuple[Callable[["Round", int, Move], tuple["Round", Events]], ...] = ()
    """What else a seat's play does, unless it was their last card."""


@dataclass(frozen=True)
class HouseRule:
    name: str
    """As records write it. A rule with a value is written `name-value`."""
    effect: Callable[[Effects, int], Effects]
    """It is given the rule's value, or 0."""
    values: range | None = None
    games: tuple[str, ...] | None = None
    """None for every game."""

    @property
    def pattern(self) -> str:
        return f"{self.name}-{self.values[0]} to -{self.values[-1]}" if self.values else self.name

    @property
    def spellings(self) -> dict[str, int]:
        """Each way to write it, and the value that this means."""
        if self.values is None:
            return {self.name: 0}
        return {f"{self.name}-{value}": value for value in self.values}
