"""Under `challenge`: telling a bluff, and judging whether a rival's +4 was one."""

from cards.card import Suit
from cards.events import Challenged, Played
from cards.house.counting import Count
from cards.moves import Move
from cards.round import holds_suit
from cards.rules.challenge import FOR_A_WRONG_ONE
from cards.view import SeatView, TableView

TEMPTATION = 0.2
"""How readily a rival is supposed to play a +4 as a bluff, beside playing it honestly."""


def is_bluff(view: SeatView, move: Move) -> bool:
    """An answer to a stack is never a bluff, because it cannot be challenged."""
    if move.card is None or not move.card.last_resort or view.table.pending:
        return False
    return holds_suit(view.hand, view.table.suit)


def honest(view: SeatView) -> SeatView:
    """Returns the view without its bluffs, unless `force-play` leaves nothing else."""
    legal = tuple(move for move in view.legal if not is_bluff(view, move))
    return view._replace(legal=legal or view.legal)


def suspect(table: TableView) -> tuple[int, Suit | None]:
    """Returns who played the top card, and the suit that was in force before it."""
    plays = (event for event in reversed(table.history) if isinstance(event, Played))
    last, before = next(plays, None), next(plays, None)
    assert table.turn is not None
    seat = last.seat if last else (table.turn - table.direction) % len(table.counts)
    return seat, (before.named or before.card.suit) if before else table.discards[0].suit


def suspicion(view: SeatView) -> float:
    """Returns the chance that the +4 on the pile is a bluff. Each exposed this round adds to it."""
    seat, suit = suspect(view.table)
    count = Count(view)
    innocent = count.holds_none(seat, count.sets.suit[suit])
    exposed = view.table.history.count(Challenged(view.seat, seat, bluff=True))
    guilty = (1 - innocent) * TEMPTATION * (1 + exposed)
    return guilty / (guilty + innocent)


def break_even(table: TableView) -> float:
    """Returns the suspicion at which a challenge pays, counting in cards."""
    # A right one saves the cards and the turn, and sets back one of the rivals.
    won = table.pending + 1 + table.pending / (len(table.counts) - 1)
    return FOR_A_WRONG_ONE / (FOR_A_WRONG_ONE + won)
