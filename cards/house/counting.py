"""Counting cards, and inferring from the public history what each rival may hold."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import prod
from typing import TypeVar

from cards.card import Card, Cards, Suit
from cards.events import Challenged, Drew, Events, Kept, Passed, Played, Reshuffled, Swapped
from cards.view import SeatView

CardSet = int
"""A set has one bit for each card in play, twins apart, so it is quick to intersect and count."""

Held = TypeVar("Held")

_MOVES = (Swapped, Passed)

ANY: CardSet = -1
MEMORY = 200
"""This many events are remembered. Few rounds have more, and the longest must not slow a move."""


class Sets:
    """A game's cards, by kind. Wilds belong to no suit and no rank."""

    def __init__(self, deck: Cards) -> None:
        self.deck: CardSet = (1 << len(deck)) - 1
        self.wilds: CardSet = 0
        self.copies: dict[Card, CardSet] = defaultdict(int)
        self.suit: dict[Suit | None, CardSet] = defaultdict(int)
        self.rank: dict[str, CardSet] = {card.rank: 0 for card in deck}
        for place, card in enumerate(deck):
            self.copies[card] |= 1 << place
            if card.wild:
                self.wilds |= 1 << place
            else:
                self.suit[card.suit] |= 1 << place
                self.rank[card.rank] |= 1 << place

    def matching(self, top: Card, suit: Suit | None) -> CardSet:
        return self.suit[suit] | self.rank[top.rank]

    def without(self, pool: CardSet, cards: Iterable[Card]) -> CardSet:
        """Returns the pool, less one copy for each of `cards`."""
        for card in cards:
            copies = pool & self.copies[card]
            pool ^= copies & -copies
        return pool


sets_of = cache(Sets)


class Rival:
    """What is known of one hand. It assumes sensible play, so a bluff can mislead it."""

    def __init__(self, unknown: int, known: Cards = ()) -> None:
        self.known = list(known)
        """Cards that the viewer gave away, and that must still be in the hand."""
        self.cards = [ANY] * unknown
        """What each other card may be, oldest first."""
        self.chose: Suit | None = None
        self.left: Suit | None = None
        """The suits that its holder last changed to, and from."""

    def lacks(self, cards: CardSet) -> None:
        self.cards = [possible & ~cards for possible in self.cards]

    def shed(self, card: Card, copies: CardSet) -> None:
        if card in self.known:
            self.known.remove(card)
            return
        # If none could be that card, it is the one just drawn.
        place = next((place for place, may in enumerate(self.cards) if may & copies), -1)
        del self.cards[place]


class Count:
    """All that one seat can work out about the cards that it cannot see."""

    def __init__(self, view: SeatView) -> None:
        table = view.table
        self.sets = sets = sets_of(table.rules.deck(len(table.counts)))
        self.unseen = sets.without(sets.deck, view.hand + table.discards)
        hands = _Follower(view, sets).follow()
        for seat, cards in view.partners:
            hands[seat] = Rival(0, cards)
        self.rivals = {seat: hand for seat, hand in enumerate(hands) if seat != view.seat}
        known = (card for rival in self.rivals.values() for card in rival.known)
        self._unplaced = sets.without(self.unseen, known) or self.unseen

    def share(self, cards: CardSet, among: CardSet = ANY) -> float:
        """Returns the chance that an unknown card, which is `among` some, is one of `cards`."""
        pool = self._unplaced & among or self._unplaced
        return (pool & cards).bit_count() / pool.bit_count()

    def holds_none(self, seat: int, cards: CardSet, fed: int = 0) -> float:
        """Returns the chance that a rival has none of `cards`, even after drawing `fed` more."""
        rival = self.rivals[seat]
        if any(self.sets.copies[card] & cards for card in rival.known):
            return 0
        hand = rival.cards + [ANY] * fed
        return prod((1 - self.share(cards, may)) ** hand.count(may) for may in dict.fromkeys(hand))


class _Follower:
    """Goes through the recent history, keeping up with each hand wherever it moves."""

    def __init__(self, view: SeatView, sets: Sets) -> None:
        table = view.table
        self._view, self._sets = view, sets
        self._history = history = table.history[-MEMORY:]
        self._hands = [Rival(cards) for cards in _counts_before(history, table.counts)]
        moves = sum(isinstance(event, _MOVES) for event in history) if view.given else 0
        self._given = iter(view.given[len(view.given) - moves :])
        # The first card turned up lies at the bottom of the pile, until a reshuffle.
        whole = len(table.history) <= MEMORY and Reshuffled not in map(type, history)
        top = table.discards[0]
        self._suit = self._suit_before = top.suit if whole else None
        self._matching = sets.matching(top, top.suit) if whole else 0

    def follow(self) -> list[Rival]:
        hands, sets = self._hands, self._sets
        for event in self._history:
            if isinstance(event, Played):
                self._played(event)
            elif isinstance(event, Drew):
                hands[event.seat].cards += [ANY] * event.count
                if event.why == "turn":
                    hands[event.seat].lacks(self._matching | sets.wilds)
            elif isinstance(event, Kept):
                hands[event.seat].cards[-1] = self._matching | sets.wilds
            elif isinstance(event, Challenged) and not event.bluff:
                hands[event.player].lacks(sets.suit[self._suit_before])
            elif isinstance(event, _MOVES):
                if given := next(self._given, ()):
                    hands[self._view.seat] = Rival(0, given)
                hands[:] = _moved(hands, event, 1)
        return hands

    def _played(self, event: Played) -> None:
        sets, hand, card = self._sets, self._hands[event.seat], event.card
        suit = event.named or card.suit
        hand.shed(card, sets.copies[card])
        if card.wild and not card.last_resort:
            hand.lacks(self._matching)
        elif card.wild and self._view.table.rules.effects.bars_last_resort:
            hand.lacks(sets.suit[self._suit])
        if suit != self._suit:
            hand.chose, hand.left = suit, self._suit
        self._suit_before, self._suit = self._suit, suit
        self._matching = sets.matching(card, suit)


def _counts_before(history: Events, now: tuple[int, ...]) -> list[int]:
    counts = list(now)
    for event in reversed(history):
        if isinstance(event, Played):
            counts[event.seat] += 1
        elif isinstance(event, Drew):
            counts[event.seat] -= event.count
        elif isinstance(event, _MOVES):
            counts = _moved(counts, event, -1)
    return counts


def _moved(hands: list[Held], event: Swapped | Passed, time: int) -> list[Held]:
    """Returns the hands after the event, or before it if `time` is -1."""
    seats = range(len(hands))
    if isinstance(event, Passed):
        passed = Passed(time * event.direction, event.out)
        return [hands[passed.giver(seat, len(hands))] for seat in seats]
    givers = {event.seat: event.other, event.other: event.seat}
    return [hands[givers.get(seat, seat)] for seat in seats]
