"""Where a play that moves hands sends them, and whether that is a good trade."""

from math import log

from cards.card import Cards
from cards.moves import Move
from cards.turns import next_seat
from cards.view import SeatView

WILD_BURDEN = 0.2
"""A wild is so easily shed that it counts as this much of a card."""
UNKNOWN_BURDEN = 0.95


def giver(view: SeatView, move: Move, seat: int) -> int:
    """Returns whose hand `seat` holds after the viewer's `move`, unless that is a last card."""
    table = view.table
    if move.target is not None:
        return {view.seat: move.target, move.target: view.seat}.get(seat, seat)
    if move.card and table.counts[seat] and table.rules.effects.moves_hands(move.card):
        return next_seat(seat, -table.direction, table.counts)
    return seat


def gain(given: Cards, taken: int, known: Cards = ()) -> float:
    """Above 0 if `taken` cards, with `known` among them, are sooner shed than those `given`.

    It compares by ratio, because one card matters more in a hand of two than in a hand of ten.
    """
    return log(_burden(given, 0) / _burden(known, taken - len(known)))


def _burden(known: Cards, unknown: int) -> float:
    return 1 + sum(WILD_BURDEN if card.wild else 1 for card in known) + UNKNOWN_BURDEN * unknown
