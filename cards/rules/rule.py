"""What a house rule is: a name, and a change to the engine's `Effects`."""

from collections.abc import Callable
from dataclasses import dataclass

from cards.round import Effects


@dataclass(frozen=True)
class HouseRule:
    name: str
    """Records write this name, or `name-value` for a rule with a value."""
    effect: Callable[[Effects, int], Effects]
    """It takes the effects so far and the rule's value (or 0), and returns the new effects."""
    values: range | None = None
    games: tuple[str, ...] | None = None
    """These are the keys of the games that have the rule. None means every game."""
    usual: int | None = None
    """The value that it has when it is merely ticked."""

    @property
    def pattern(self) -> str:
        return f"{self.name}-{self.values[0]} to -{self.values[-1]}" if self.values else self.name

    @property
    def ticked(self) -> str:
        return f"{self.name}-{self.usual}" if self.values else self.name

    @property
    def spellings(self) -> dict[str, int]:
        """Maps each way to write the rule to the value that it means."""
        if self.values is None:
            return {self.name: 0}
        return {f"{self.name}-{value}": value for value in self.values}
