"""The games, as data. The engine reads these fields and never asks which game it has."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cards.card import Card, Cards, Suit
from cards.length import Length

MIN_SEATS = 2


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    key: str
    suits: tuple[Suit, ...]
    deck: Cards
    """The deck is in the order in which a hand is sorted."""
    max_seats: int
    last_card_feeds: bool
    """Whether going out on a draw card still makes the next player draw."""
    winner_collects: bool
    """If so, the seat that went out scores all leftovers and high wins.

    If not, each scores its own, and low wins.
    """
    winner_leads: bool
    """If so, the seat that went out leads next. If not, the lead moves round the table."""
    cut_ranks: tuple[str, ...]
    """The ranks run from lowest to highest. With none, the first lead is drawn by lot."""
    lengths: tuple[Length, ...]
    default_length: Length

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Maps each distinct card's code, in upper case, to the card."""
        return {card.code.upper(): card for card in self.deck}

    @cached_property
    def _places(self) -> dict[Card, int]:
        return {card: place for place, card in enumerate(self.deck)}

    def sort(self, cards: Cards) -> Cards:
        return tuple(sorted(cards, key=self._places.__getitem__))

    def __repr__(self) -> str:
        return self.key


def _locos_deck() -> Iterator[Card]:
    for suit in "CDHS":
        yield Card(f"A{suit}", suit, "A", 1)
        yield Card(f"2{suit}", suit, "2", 20, draws=2)
        for number in (3, 4, 5, 6, 7, 9, 10):
            yield Card(f"{number}{suit}", suit, str(number), number)
        yield Card(f"J{suit}", suit, "J", 20, skips=True)
        yield Card(f"Q{suit}", suit, "Q", 20, reverses=True)
        yield Card(f"K{suit}", suit, "K", 10)
    for suit in "CDHS":
        yield Card(f"8{suit}", suit, "8", 50, wild=True)


def _ocho_deck() -> Iterator[Card]:
    for suit in "RYGB":
        yield Card(f"{suit}0", suit, "0", 0)
        for number in range(1, 10):
            yield from [Card(f"{suit}{number}", suit, str(number), number)] * 2
        yield from [Card(f"{suit}skip", suit, "skip", 20, skips=True)] * 2
        yield from [Card(f"{suit}rev", suit, "rev", 20, reverses=True)] * 2
        yield from [Card(f"{suit}+2", suit, "+2", 20, draws=2)] * 2
    yield from [Card("W", None, "W", 50, wild=True)] * 4
    yield from [Card("W+4", None, "W+4", 50, wild=True, draws=4, last_resort=True)] * 4


LOCOS = Game(
    key="locos",
    suits=("C", "D", "H", "S"),
    deck=tuple(_locos_deck()),
    max_seats=6,
    last_card_feeds=False,
    winner_collects=False,
    winner_leads=True,
    cut_ranks=("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"),
    lengths=(
        Length("rounds", 1),
        Length("rounds", 3),
        Length("rounds", 5),
        Length("race", 100),
        Length("race", 300),
        Length("open"),
    ),
    default_length=Length("race", 100),
)

OCHO = Game(
    key="ocho",
    suits=("R", "Y", "G", "B"),
    deck=tuple(_ocho_deck()),
    max_seats=4,
    last_card_feeds=True,
    winner_collects=True,
    winner_leads=False,
    cut_ranks=(),
    lengths=(Length("rounds", 1), Length("race", 550)),
    default_length=Length("rounds", 1),
)

GAMES = {game.key: game for game in (OCHO, LOCOS)}
