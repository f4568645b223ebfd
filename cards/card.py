"""A card, and what playing it does."""

from dataclasses import dataclass

Suit = str
"""A suit is one letter: C D H S in Ochos Locos, R Y G B in Ocho."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """Each game makes its cards once, so cards compare by identity and twins are one object."""

    code: str
    suit: Suit | None
    rank: str
    points: int
    wild: bool = False
    draws: int = 0
    skips: bool = False
    reverses: bool = False
    last_resort: bool = False
    """A last resort is barred to anyone who holds the suit in force."""

    @property
    def plain(self) -> bool:
        return not (self.wild or self.draws or self.skips or self.reverses)

    def __repr__(self) -> str:
        return self.code


Cards = tuple[Card, ...]
