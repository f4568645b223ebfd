"""Whose turn comes next. `holding` has each seat's cards, or their count."""

from collections.abc import Sequence
from typing import NamedTuple

from cards.card import Card


class Onward(NamedTuple):
    turn: int
    direction: int
    skipped: int | None = None


def next_seat(seat: int, direction: int, holding: Sequence[object]) -> int:
    while not holding[seat := (seat + direction) % len(holding)]:
        pass
    return seat


def after_play(card: Card, seat: int, direction: int, holding: Sequence[object]) -> Onward:
    """Returns where play goes when `seat` plays `card`. `holding` is from just before that."""
    duel = sum(map(bool, holding)) == 2
    if card.reverses and not duel:
        direction = -direction
    turn = next_seat(seat, direction, holding)
    if card.skips or (card.reverses and duel):
        return Onward(next_seat(turn, direction, holding), direction, skipped=turn)
    return Onward(turn, direction)
