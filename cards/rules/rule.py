"""What a house rule is, and the points at which one can change a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from cards.card import Card

if TYPE_CHECKING:
    from cards.round import Round


class Effects(NamedTuple):
    """The defaults are the published games. Each house rule states only its differences."""

    hand_size: int = 7
    answers: Callable[[Card, Card], bool] = lambda card, top: False
    """Whether `card` may be stacked on the draw card `top`."""
    may_draw_freely: Callable[["Round"], bool] = lambda round: False
    """Whether the seat to move may draw although a card fits."""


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
    def spellings(self) -> dict[str, int]:
        """Each way to write it, and the value that this means."""
        if self.values is None:
            return {self.name: 0}
        return {f"{self.name}-{value}": value for value in self.values}
