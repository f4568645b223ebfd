"""One turn: what `hard` would play, and how far another move falls short of it."""

from math import inf
from typing import NamedTuple

from cards.coach.reasons import Reason, Why, rated, separating
from cards.house import bluffs, hard
from cards.house.plans import Plan
from cards.moves import CHALLENGE, Move
from cards.view import SeatView

CLEARLY = 8.0
"""A gap this wide in `hard`'s ratings makes a move worth a lesson."""


class Advice(NamedTuple):
    move: Move
    reason: Reason


class Verdict(NamedTuple):
    gap: float
    better: Advice | None = None
    """Only a clearly better move is given. Its reason sets it against the one that was played."""


def advise(view: SeatView) -> Advice:
    """Returns `hard`'s move, and why it beats the next best. Raises `ValueError` out of turn."""
    if not view.on_turn:
        raise ValueError("advice is for the seat to move")
    if len(view.legal) == 1:
        return Advice(view.legal[0], Reason(Why.ONLY_MOVE))
    if hard.challenges(view):
        return Advice(CHALLENGE, Reason(Why.LIKELY_BLUFF, bluffs.suspect(view.table)[0]))
    options = hard.options(view)
    plan = hard.best(view, options)
    return Advice(plan.moves[0], _deciding(view, plan, options) if plan.hand else _going_out(plan))


def judge(view: SeatView, played: Move) -> Verdict | None:
    """Returns None if there was no choice, and for gambles: jumps, bluffs and challenges."""
    if not view.on_turn or played == CHALLENGE or hard.challenges(view):
        return None
    options = hard.options(view)
    moves = {plan.moves[0] for plan in options}
    if played not in moves or len(moves) == 1:
        return None
    plan = hard.best(view, options)
    if any(bluffs.is_bluff(view, move) for move in (played, plan.moves[0])):
        return None
    if any(not each.hand and each.moves[0] == played for each in options):
        return Verdict(0)
    if not plan.hand:
        return Verdict(inf, Advice(plan.moves[0], _going_out(plan)))
    best, *_ = ranking = rated(view, options)
    own = next(each for each in ranking if each.plan.moves[0] == played)
    gap = best.worth - own.worth
    if gap < CLEARLY:
        return Verdict(gap)
    reason = separating(view, best, own)
    # A lesson that cannot be explained teaches nothing.
    return None if reason.why is Why.ON_BALANCE else Verdict(gap, Advice(plan.moves[0], reason))


def _deciding(view: SeatView, plan: Plan, options: list[Plan]) -> Reason:
    best, *rest = rated(view, options)
    as_good = {plan.moves[0]} | {each.plan.moves[0] for each in rest if each.worth == best.worth}
    if lesser := next((each for each in rest if each.plan.moves[0] not in as_good), None):
        return separating(view, best, lesser)
    if len(as_good) > 1:
        return Reason(Why.EVEN)
    if CHALLENGE in view.legal:
        return Reason(Why.UNLIKELY_BLUFF, bluffs.suspect(view.table)[0])
    return Reason(Why.AVOIDS_BLUFF)


def _going_out(plan: Plan) -> Reason:
    return Reason(Why.RUNS_OUT if len(plan.moves) > 1 else Why.GOES_OUT, number=len(plan.moves))
