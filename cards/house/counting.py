"""Counting cards, and inferring from the public history what each rival may hold."""

from collections import defaultdict
from functools import cache
from math import prod

from cards.card import Card, Suit
from cards.events import Drew, Kept, Played, Reshuffled
from cards.games import Game
from cards.view import SeatView, TableView

CardSet = int
"""One bit for each card of the deck, twins apart: quick to intersect and to count."""

ANY: CardSet = -1
MEMORY = 200
"""Events. Few rounds have more, and the longest must not slow a move down."""


class Sets:
    """A game's cards, by kind. Wilds belong to no suit and no rank."""

    def __init__(self, game: Game) -> None:
        self.deck: CardSet = (1 << len(game.deck)) - 1
        self.wilds: CardSet = 0
        self.copies: dict[Card, CardSet] = defaultdict(int)
        self.suit: dict[Suit | None, CardSet] = defaultdict(int)
        self.rank: dict[str, CardSet] = {card.rank: 0 for card in game.deck}
        for place, card in enumerate(game.deck):
            self.copies[card] |= 1 << place
            if card.wild:
                self.wilds |= 1 << place
            else:
                self.suit[card.suit] |= 1 << place
                self.rank[card.rank] |= 1 << place

    def matching(self, top: Card, suit: Suit | None) -> CardSet:
        return self.suit[suit] | self.rank[top.rank]


sets_of = cache(Sets)


class Rival:
    """What one seat's play suggests. It assumes sensible play, so a bluff can mislead it."""

    def __init__(self, dealt: int) -> None:
        self.cards = [ANY] * dealt
        """What each card in the hand may be, oldest first."""
        self.chose: Suit | None = None
        self.left: Suit | None = None
        """The suits that it last changed to, and from."""

    def lacks(self, cards: CardSet) -> None:
        self.cards = [possible & ~cards for possible in self.cards]

    def shed(self, card: CardSet) -> None:
        # If none could be that card, it is the one just drawn.
        place = next((place for place, may in enumerate(self.cards) if may & card), -1)
        del self.cards[place]


class Count:
    """All that one seat can work out about the cards that it cannot see."""

    def __init__(self, view: SeatView) -> None:
        self.sets = sets = sets_of(view.table.game)
        self.unseen = sets.deck
        for card in view.hand + view.table.discards:
            copies = self.unseen & sets.copies[card]
            self.unseen ^= copies & -copies
        self.rivals = _follow(view.table, sets, view.seat)

    def share(self, cards: CardSet, among: CardSet = ANY) -> float:
        """The chance that an unseen card, known to be `among` some, is one of `cards`."""
        pool = self.unseen & among or self.unseen
        return (pool & cards).bit_count() / pool.bit_count()

    def holds_none(self, seat: int, cards: CardSet, fed: int = 0) -> float:
        """The chance that a rival has none of `cards`, even after drawing `fed` more."""
        hand = self.rivals[seat].cards + [ANY] * fed
        return prod((1 - self.share(cards, may)) ** hand.count(may) for may in dict.fromkeys(hand))


def _follow(table: TableView, sets: Sets, viewer: int) -> dict[int, Rival]:
    dealt = list(table.counts)
    history = table.history[-MEMORY:]
    # The first card turned up lies at the bottom of the pile, until a reshuffle.
    top = table.discards[0] if len(table.history) <= MEMORY else None
    for event in history:
        if isinstance(event, Played):
            dealt[event.seat] += 1
        elif isinstance(event, Drew):
            dealt[event.seat] -= event.count
        elif isinstance(event, Reshuffled):
            top = None
    rivals = {seat: Rival(cards) for seat, cards in enumerate(dealt) if seat != viewer}
    suit = top.suit if top else None
    matching = sets.matching(top, suit) if top else 0

    for event in history:
        if isinstance(event, Played):
            card, new_suit = event.card, event.named or event.card.suit
            if rival := rivals.get(event.seat):
                rival.shed(sets.copies[card])
                if card.wild:
                    rival.lacks(sets.suit[suit] if card.last_resort else matching)
                if new_suit != suit:
                    rival.chose, rival.left = new_suit, suit
            suit, matching = new_suit, sets.matching(card, new_suit)
        elif isinstance(event, Drew) and (rival := rivals.get(event.seat)):
            rival.cards += [ANY] * event.count
            if event.why == "turn":
                rival.lacks(matching | sets.wilds)
        elif isinstance(event, Kept) and (rival := rivals.get(event.seat)):
            rival.cards[-1] = matching | sets.wilds
    return rivals
