"""Why `hard` rates one plan above another: the theme that adds most to the gap between them."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from cards.card import Suit
from cards.events import Drew, Passed, Played, Swapped
from cards.house import hard, swaps
from cards.house.plans import Plan
from cards.house.traits import TRAITS, Judge
from cards.turns import next_seat
from cards.view import SeatView, TableView


class Why(Enum):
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
    AVOIDS_LOSING = auto()
    FEWER_SUITS = auto()
    LINKS_RANKS = auto()
    EASIER_HAND = auto()
    CAN_FOLLOW = auto()
    HOLDS_RANK = auto()
    SCARCE_SUIT = auto()
    DREW_ON = auto()
    LEAVES_THEIR_SUIT = auto()
    HARD_TO_FOLLOW = auto()
    FEEDS = auto()
    HOLDS_UP = auto()
    TAKES_HAND = auto()
    KEEPS_HAND = auto()
    TIMES_SWAP = auto()
    ON_BALANCE = auto()
    """No plain fact says what separates the moves."""


class Reason(NamedTuple):
    why: Why
    seat: int | None = None
    suit: Suit | None = None
    number: int = 0
    """This counts cards or points, depending on the reason."""


class Rated(NamedTuple):
    plan: Plan
    traits: dict[str, float]
    parts: dict[str, float]
    """What each trait adds to the plan's worth."""

    @property
    def worth(self) -> float:
        return sum(self.parts.values())


def rated(view: SeatView, plans: list[Plan]) -> list[Rated]:
    """Rates the plans as `hard` does, best first. None of them may go out."""
    judge, weights = Judge(view), dict(zip(TRAITS, hard.weights_now(view), strict=True))

    def rate(plan: Plan) -> Rated:
        traits = dict(zip(TRAITS, judge.traits(plan), strict=True))
        return Rated(plan, traits, {name: weights[name] * traits[name] for name in TRAITS})

    return sorted(map(rate, plans), key=lambda each: -each.worth)


class _Pair(NamedTuple):
    view: SeatView
    better: Rated
    worse: Rated

    def more(self, trait: str) -> float:
        return self.better.traits[trait] - self.worse.traits[trait]

    def lead(self, *traits: str) -> float:
        return sum(self.better.parts[trait] - self.worse.parts[trait] for trait in traits)

    @property
    def neighbour(self) -> int:
        table = self.view.table
        return next_seat(self.view.seat, table.direction, len(table.counts))

    def rival(self, side: Rated) -> int:
        return self.neighbour if side.plan.turn == self.view.seat else side.plan.turn


def separating(view: SeatView, better: Rated, worse: Rated) -> Reason:
    """A lesser theme is never given in place of the one that decided."""
    pair = _Pair(view, better, worse)
    fact = max(THEMES, key=lambda fact: pair.lead(*THEMES[fact].split()))
    return fact(pair) or Reason(Why.ON_BALANCE)


def _wilds(pair: _Pair) -> Reason | None:
    if pair.more("wilds") > 0:
        return Reason(Why.KEEPS_WILD)
    return Reason(Why.KEEPS_STRONGER_WILD) if pair.more("wild_draws") > 0 else None


def _actions(pair: _Pair) -> Reason | None:
    kinds = ("draw_cards", "skips", "reverses")
    kept = any(pair.more(kind) > 0 for kind in kinds)
    return Reason(Why.KEEPS_ACTION) if kept else None


def _pace(pair: _Pair) -> Reason | None:
    if pair.more("accepts_stack") < 0:
        return Reason(Why.PASSES_STACK, number=pair.view.table.pending)
    if pair.more("cards") < 0:
        return Reason(Why.SHEDS_MORE, number=round(-pair.more("cards")))
    return None


def _points(pair: _Pair) -> Reason | None:
    if pair.more("fatal") < 0:
        return Reason(Why.AVOIDS_LOSING)
    better, worse = (sum(card.points for card in side.plan.hand) for side in pair[1:])
    return Reason(Why.SHEDS_POINTS, number=worse - better) if better < worse else None


def _shape(pair: _Pair) -> Reason | None:
    if pair.more("suits") < 0 and pair.lead("suits") >= pair.lead("bridges"):
        return Reason(Why.FEWER_SUITS)
    return Reason(Why.LINKS_RANKS if pair.more("bridges") > 0 else Why.EASIER_HAND)


def _following(pair: _Pair) -> Reason | None:
    plan = pair.better.plan
    if pair.more("suit_share") > 0:
        held = sum(card.suit == plan.suit and not card.wild for card in plan.hand)
        return Reason(Why.CAN_FOLLOW, suit=plan.suit, number=held)
    return Reason(Why.HOLDS_RANK) if pair.more("holds_rank") > 0 else None


def _scarcity(pair: _Pair) -> Reason | None:
    scarcer = pair.more("suit_unseen") < 0
    return Reason(Why.SCARCE_SUIT, suit=pair.better.plan.suit) if scarcer else None


def _blocking(pair: _Pair) -> Reason | None:
    rival, suit = pair.rival(pair.better), pair.better.plan.suit
    if rival != pair.rival(pair.worse) and pair.more("rival_near_out") < 0:
        return Reason(Why.HOLDS_UP, pair.rival(pair.worse))
    if pair.more("rival_lacks_suit") > 0 and _just_drew_on(pair.view.table, rival) == suit:
        return Reason(Why.DREW_ON, rival, suit)
    if pair.more("rival_stuck") > 0:
        return Reason(Why.HARD_TO_FOLLOW, rival)
    if pair.more("fed") > 0:
        return _feeding(pair)
    if pair.more("rival_chose_suit") < 0:
        return Reason(Why.LEAVES_THEIR_SUIT, pair.rival(pair.worse), pair.worse.plan.suit)
    return None


def _feeding(pair: _Pair) -> Reason | None:
    fed = pair.better.plan.fed
    return Reason(Why.FEEDS, pair.neighbour, number=fed) if pair.more("fed") > 0 else None


def _trade(pair: _Pair) -> Reason | None:
    view = pair.view
    giver, other = (swaps.giver(view, side.plan.moves[-1], view.seat) for side in pair[1:])
    if pair.more("swap_gain") <= 0 or giver == other:
        return Reason(Why.TIMES_SWAP)
    if giver == view.seat:
        return Reason(Why.KEEPS_HAND, other)
    return Reason(Why.TAKES_HAND, giver, number=view.table.counts[giver])


THEMES: dict[Callable[[_Pair], Reason | None], str] = {
    _wilds: "wilds any_wild wild_draws sure_finish",
    _actions: "draw_cards skips reverses linked",
    _pace: "cards one_turn_left two_turns_left keeps draws_freely accepts_stack stranded",
    _points: "points fatal",
    _shape: "suits longest_suit cover bridges",
    _following: "follows suit_share action_follows holds_rank",
    _scarcity: "suit_unseen",
    _blocking: "rival_stuck stuck_and_follows rival_lacks_suit rival_can_switch rival_chose_suit "
    "rival_left_suit rival_near_out near_out_and_free",
    _feeding: "fed hits_near_out",
    _trade: "swap_gain swap_undone swaps_in_reserve swaps_in_the_way",
}
"""Each trait is in one theme, whose function finds the plain fact behind its lead."""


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
