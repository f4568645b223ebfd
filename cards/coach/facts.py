"""What tells two ways to play a turn apart, in facts that a player can check.

Nothing here sees a rating. Each function looks at the cards, and finds its fact or returns None.
"""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from cards.card import Card, Suit
from cards.events import Drew, Passed, Played, Swapped
from cards.house import swaps
from cards.house.plans import Plan
from cards.moves import DRAW
from cards.turns import next_seat
from cards.view import SeatView, TableView


class Motive(Enum):
    ONLY_MOVE = auto()
    EVEN = auto()
    GOES_OUT = auto()
    RUNS_OUT = auto()
    LIKELY_BLUFF = auto()
    UNLIKELY_BLUFF = auto()
    AVOIDS_BLUFF = auto()
    KEEPS_WILD = auto()
    KEEPS_STRONGER_WILD = auto()
    KEEPS_ACTION = auto()
    SHEDS_MORE = auto()
    PASSES_STACK = auto()
    SHEDS_POINTS = auto()
    FEWER_SUITS = auto()
    LINKS_RANKS = auto()
    CAN_FOLLOW = auto()
    HOLDS_RANK = auto()
    DREW_ON = auto()
    LEAVES_THEIR_SUIT = auto()
    FEWER_FIT = auto()
    FEEDS = auto()
    HOLDS_UP = auto()
    TAKES_HAND = auto()
    KEEPS_HAND = auto()
    ON_BALANCE = auto()
    """No plain fact says what separates the moves."""


class Reason(NamedTuple):
    why: Motive
    seat: int | None = None
    suit: Suit | None = None
    number: int = 0
    """This counts cards or points, depending on the reason."""


class Pair(NamedTuple):
    view: SeatView
    better: Plan
    worse: Plan

    def more(self, measure: Callable[[Plan], int]) -> int:
        return measure(self.better) - measure(self.worse)

    def keeps_more(self, kind: Callable[[Card], bool]) -> bool:
        return self.more(lambda plan: sum(map(kind, plan.hand))) > 0

    def giver(self, plan: Plan) -> int:
        """Returns whose hand the player holds after the plan."""
        return swaps.giver(self.view, plan.moves[-1], self.view.seat)

    @property
    def moves_hands(self) -> bool:
        return {self.giver(self.better), self.giver(self.worse)} != {self.view.seat}

    @property
    def neighbour(self) -> int:
        table = self.view.table
        return next_seat(self.view.seat, table.direction, table.counts)

    def rival(self, plan: Plan) -> int:
        """Returns the rival who plays next after the plan."""
        return self.neighbour if plan.turn == self.view.seat else plan.turn


Fact = Callable[[Pair], Reason | None]


def wilds(pair: Pair) -> Reason | None:
    if pair.keeps_more(lambda card: card.wild):
        return Reason(Motive.KEEPS_WILD)
    stronger = pair.keeps_more(lambda card: card.wild and card.draws > 0)
    return Reason(Motive.KEEPS_STRONGER_WILD) if stronger else None


def actions(pair: Pair) -> Reason | None:
    kept = pair.keeps_more(
        lambda card: not card.wild and bool(card.draws or card.skips or card.reverses)
    )
    return Reason(Motive.KEEPS_ACTION) if kept else None


def pace(pair: Pair) -> Reason | None:
    if pair.view.table.pending and pair.worse.moves == (DRAW,):
        return Reason(Motive.PASSES_STACK)
    shed = -pair.more(lambda plan: len(plan.hand))
    return Reason(Motive.SHEDS_MORE, number=shed) if shed > 0 else None


def points(pair: Pair) -> Reason | None:
    shed = -pair.more(lambda plan: sum(card.points for card in plan.hand))
    return Reason(Motive.SHEDS_POINTS, number=shed) if shed > 0 else None


def shape(pair: Pair) -> Reason | None:
    if pair.more(lambda plan: len({card.suit for card in _suited(plan)})) < 0:
        return Reason(Motive.FEWER_SUITS)
    return Reason(Motive.LINKS_RANKS) if pair.more(_links) > 0 else None


def following(pair: Pair) -> Reason | None:
    if pair.more(_followers) > 0:
        return Reason(Motive.CAN_FOLLOW, suit=pair.better.suit, number=_followers(pair.better))
    holds_rank = pair.more(lambda plan: plan.top.rank in {card.rank for card in _suited(plan)})
    return Reason(Motive.HOLDS_RANK) if holds_rank > 0 else None


def blocking(pair: Pair) -> Reason | None:
    table, rival, spared = pair.view.table, pair.rival(pair.better), pair.rival(pair.worse)
    if table.counts[spared] < table.counts[rival]:
        return Reason(Motive.HOLDS_UP, spared)
    if pair.better.suit != pair.worse.suit:
        if _just_drew_on(table, rival) == pair.better.suit:
            return Reason(Motive.DREW_ON, rival, pair.better.suit)
        if _just_named(table, spared) == pair.worse.suit:
            return Reason(Motive.LEAVES_THEIR_SUIT, spared, pair.worse.suit)
    fewer = -pair.more(partial(_unseen_that_fit, pair.view))
    return feeding(pair) or (Reason(Motive.FEWER_FIT, number=fewer) if fewer > 0 else None)


def feeding(pair: Pair) -> Reason | None:
    harder = pair.more(lambda plan: plan.fed) > 0
    return Reason(Motive.FEEDS, pair.neighbour, number=pair.better.fed) if harder else None


def trade(pair: Pair) -> Reason | None:
    keeps = pair.giver(pair.better) == pair.view.seat
    swap = pair.worse if keeps else pair.better
    giver = pair.giver(swap)
    # A rival who is fed first no longer holds the cards that the table shows.
    if swap.fed or pair.giver(pair.better) == pair.giver(pair.worse):
        return None
    why = Motive.KEEPS_HAND if keeps else Motive.TAKES_HAND
    return Reason(why, giver, number=pair.view.table.counts[giver])


def _suited(plan: Plan) -> list[Card]:
    return [card for card in plan.hand if not card.wild]


def _followers(plan: Plan) -> int:
    return sum(card.suit == plan.suit for card in _suited(plan))


def _unseen_that_fit(view: SeatView, plan: Plan) -> int:
    unseen = Counter(view.table.game.deck) - Counter((*view.hand, *view.table.discards))
    return sum(
        not card.wild and (card.suit == plan.suit or card.rank == plan.top.rank)
        for card in unseen.elements()
    )


def _links(plan: Plan) -> int:
    """Counts the cards that share a rank with one of another suit, less one for each rank."""
    cards = set(_suited(plan))
    return len(cards) - len({card.rank for card in cards})


def _just_drew_on(table: TableView, seat: int) -> Suit | None:
    """Returns the suit in force when a seat last drew, unless its hand has changed since."""
    drew = False
    for event in reversed(table.history):
        if drew:
            if isinstance(event, Played):
                return event.named or event.card.suit
        elif isinstance(event, Drew) and event.seat == seat and event.why == "turn":
            drew = True
        elif isinstance(event, (Swapped, Passed)) or (
            isinstance(event, (Played, Drew)) and event.seat == seat
        ):
            return None
    return None


def _just_named(table: TableView, seat: int) -> Suit | None:
    """Returns the suit that a seat named with its latest card, unless hands have moved since."""
    for event in reversed(table.history):
        if isinstance(event, (Swapped, Passed)):
            return None
        if isinstance(event, Played) and event.seat == seat:
            return event.named
    return None
