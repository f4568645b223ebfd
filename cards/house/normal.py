"""`normal` follows the usual advice: hold wilds, stay in a long suit, hit whoever is nearly out."""

from math import inf
from random import Random

from cards.card import Suit
from cards.events import Drew, Events, Played
from cards.house.plans import Plan, plans
from cards.moves import DRAW, Move
from cards.view import SeatView

MAX_PLANS = 20
NEARLY_OUT = 2
MEMORY = 12
"""How many events back it remembers."""


def choose(view: SeatView, chance: Random) -> Move:
    table = view.table
    neighbour = (view.seat + table.direction) % len(table.counts)
    threatened = table.counts[neighbour] <= NEARLY_OUT
    lacked = _lacked(neighbour, table.history[-MEMORY:])

    def worth(plan: Plan) -> float:
        if not plan.hand or plan.moves[0] == DRAW:
            return -inf if plan.hand else inf
        suited = [card for card in plan.hand if not card.wild]
        suits = [card.suit for card in suited]
        wilds = len(plan.hand) - len(suited)
        # Cards of one suit, or of one rank, lead into each other, and so are shed sooner.
        kinds = len(set(suits)) + len({card.rank for card in suited}) / 2
        value = wilds * (1 if threatened else 2) - kinds - sum(card.plain for card in suited) / 2
        value += (plan.suit in suits) + suits.count(plan.suit) / 10 + (plan.suit in lacked) / 4
        if plan.turn == view.seat:
            value -= 1  # The run ends in having to draw.
        if threatened:
            value += plan.fed / 2 + (plan.turn not in (neighbour, view.seat))
        return value + chance.random() / 100

    return max(plans(view, MAX_PLANS), key=worth).moves[0]


def _lacked(seat: int, events: Events) -> set[Suit | None]:
    """The suits on which `seat` had to draw, and which it has not played since."""
    lacked: set[Suit | None] = set()
    suit = None
    for event in events:
        if isinstance(event, Played):
            suit = event.named or event.card.suit
            if event.seat == seat:
                lacked.discard(suit)
        elif isinstance(event, Drew) and event.seat == seat and event.why == "turn":
            lacked.add(suit)
    return lacked
