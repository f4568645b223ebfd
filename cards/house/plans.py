"""The ways to play a whole turn. Cards of a rank, or a run of skips at two seats, are one turn."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cards.card import Card, Cards, Suit
from cards.moves import Move
from cards.round import fitting, followers
from cards.turns import after_play, next_seat
from cards.view import SeatView


class Plan(NamedTuple):
    """Some moves, and where they lead if nobody answers, challenges or jumps in."""

    moves: tuple[Move, ...]
    hand: Cards
    """This is what is left of the hand, before any hands move."""
    top: Card
    suit: Suit
    turn: int
    """This seat moves next. It is the planner again, if a run leaves them nothing to play."""
    fed: int = 0
    """How many cards the next seat is made to draw."""


def plans(view: SeatView, limit: int) -> list[Plan]:
    """The first moves share `limit` between them, but each gets at least one plan."""
    table = view.table
    start = Plan((), view.hand, table.top, table.suit, view.seat, table.pending)
    each = max(1, limit // len(view.legal))
    return [plan for move in view.legal for plan in islice(_endings(view, start, move), each)]


def _endings(view: SeatView, before: Plan, move: Move) -> Iterator[Plan]:
    plan = _after(view, before, move)
    hand = plan.hand
    playable = followers(view.table.rules.effects, move.card, hand) if move.card else []
    if not playable and plan.turn == view.seat:
        playable = fitting(hand, hand, plan.top, plan.suit)
    if not playable:
        yield plan
    for card in dict.fromkeys(playable):
        for play in _ways(view, card) if len(hand) > 1 else [Move("play", card)]:
            yield from _endings(view, plan, play)


def _ways(view: SeatView, card: Card) -> list[Move]:
    table = view.table
    names_a_seat = table.rules.effects.names_a_seat
    if names_a_seat and names_a_seat(card):
        others = (seat for seat, count in enumerate(table.counts) if count and seat != view.seat)
        return [Move("play", card, target=seat) for seat in others]
    return [Move("play", card, suit) for suit in (table.game.suits if card.wild else (None,))]


def _after(view: SeatView, plan: Plan, move: Move) -> Plan:
    seats, direction, card = view.table.counts, view.table.direction, move.card
    if card is None:
        return plan._replace(moves=(move,), turn=next_seat(view.seat, direction, seats), fed=0)
    turn, direction, _ = after_play(card, view.seat, direction, seats)
    if card.draws:
        turn = next_seat(turn, direction, seats)
    place = plan.hand.index(card)
    return Plan(
        (*plan.moves, move),
        plan.hand[:place] + plan.hand[place + 1 :],
        card,
        move.suit or card.suit or plan.suit,
        turn,
        plan.fed + card.draws,
    )
