"""`normal` follows the usual advice: hold wilds, stay in a long suit, hit whoever is nearly out."""

from math import inf
from random import Random

from cards.card import Suit
from cards.events import Drew, Events, Played
from cards.house import bluffs, partners, swaps
from cards.house.plans import Plan, plans
from cards.moves import CHALLENGE, DRAW, Move
from cards.turns import next_seat
from cards.view import SeatView

MAX_PLANS = 20
NEARLY_OUT = 2
MEMORY = 12
"""`normal` remembers this many events."""
SUSPICIOUS = 4
"""A +4 from someone with this many cards left is challenged."""
SWAP_WEIGHT = 8
PARTNER_WEIGHT = 3


def choose(view: SeatView, chance: Random) -> Move:
    if CHALLENGE in view.legal and _challenges(view):
        return CHALLENGE
    return _best(view, chance).moves[0]


def jump(view: SeatView, chance: Random) -> Move | None:
    plan = _best(view, chance)
    return None if plan.hand and _swap_gain(view, plan) < 0 else plan.moves[0]


def _challenges(view: SeatView) -> bool:
    if any(move.card for move in view.legal):
        return False
    seat, suit = bluffs.suspect(view.table)
    lacked = _lacked(seat, view.table.history[-MEMORY:])
    rival = not view.table.allied(seat, view.seat)
    return rival and view.table.counts[seat] >= SUSPICIOUS and suit not in lacked


def _swap_gain(view: SeatView, plan: Plan) -> float:
    giver = swaps.giver(view, plan.moves[-1], view.seat)
    return (
        0
        if view.table.allied(giver, view.seat)
        else swaps.gain(plan.hand, view.table.counts[giver])
    )


def _best(view: SeatView, chance: Random) -> Plan:
    table = view.table
    neighbour = next_seat(view.seat, table.direction, table.counts)
    threatened = table.counts[neighbour] <= NEARLY_OUT and not table.allied(view.seat, neighbour)
    lacked = _lacked(neighbour, table.history[-MEMORY:])

    def worth(plan: Plan) -> float:
        if not plan.hand or plan.moves[0] in (DRAW, CHALLENGE):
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
        if table.rules.effects.may_be_followed:
            value -= len(plan.hand)
        if view.partners:
            value += PARTNER_WEIGHT * partners.helping(view, plan)
        return value + SWAP_WEIGHT * _swap_gain(view, plan) + chance.random() / 100

    # It risks a bluff only to stop someone who is nearly out.
    return max(plans(view if threatened else bluffs.honest(view), MAX_PLANS), key=worth)


def _lacked(seat: int, events: Events) -> set[Suit | None]:
    """Returns the suits on which `seat` had to draw, and which it has not played since."""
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
