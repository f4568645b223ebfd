"""Whose turn comes next."""

from typing import NamedTuple

from cards.card import Card


class Onward(NamedTuple):
    turn: int
    direction: int
    skipped: int | None = None


def next_seat(seat: int, direction: int, seats: int) -> int:
    return (seat + direction) % seats


def after_play(card: Card, seat: int, direction: int, seats: int) -> Onward:
    """Returns where play goes when `seat` plays `card`, before any cards are drawn for it."""
    if card.reverses and seats > 2:
        direction = -direction
    turn = next_seat(seat, direction, seats)
    if card.skips or (card.reverses and seats == 2):
        return Onward(next_seat(turn, direction, seats), direction, skipped=turn)
    return Onward(turn, direction)
