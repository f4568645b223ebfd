"""What a house rule is: a name, and a change to the engine's `Effects`."""

from collections.abc import Callable
from dataclasses import dataclass

from cards.round import Effects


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
