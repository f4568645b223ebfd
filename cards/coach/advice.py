"""One turn: what `hard` would play, and how far another move falls short of it."""

from math import inf
from typing import NamedTuple

from cards.coach import facts
from cards.coach.facts import Motive, Reason
from cards.coach.reasons import Rated, rated, separating
from cards.house import bluffs, hard
from cards.house.plans import Plan
from cards.moves import CHALLENGE, Move
from cards.view import SeatView

LEVEL = 1e-9
"""Ratings this close differ only by rounding."""
MISSED_OUT = inf
"""Going out has no rating, so this is the gap of a move that misses it."""

Run = tuple[Move, ...]
"""These are the moves of one turn. With two seats, action cards give the turn back."""


class Advice(NamedTuple):
    run: Run
    reason: Reason
    than: Run = ()
    """The reason compares the run with this one, if it compares at all."""

    @property
    def move(self) -> Move:
        return self.run[0]


class Verdict(NamedTuple):
    gap: float
    """The advice's two runs are this far apart in `hard`'s ratings."""
    round_gap: float = 0
    """This much of it is about winning the round. The rest is about the match's score."""
    advice: Advice | None = None
    """There is none when there is no gap."""


def advise(view: SeatView) -> Advice:
    """Returns `hard`'s move, and why it beats another. Raises `ValueError` out of turn."""
    if not view.on_turn:
        raise ValueError("advice is for the seat to move")
    if len(view.legal) == 1:
        return Advice(view.legal, Reason(Motive.ONLY_MOVE))
    if hard.challenges(view):
        return Advice((CHALLENGE,), Reason(Motive.LIKELY_BLUFF, bluffs.suspect(view.table)[0]))
    options = hard.options(view)
    plan = hard.best(view, options)
    return _deciding(view, plan, options) if plan.hand else _going_out(plan)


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
        return Verdict(MISSED_OUT, MISSED_OUT, _going_out(plan))
    best, *_ = ranking = rated(view, options)
    return _between(view, best, next(each for each in ranking if each.plan.moves[0] == played))


def resisted(view: SeatView, played: Move) -> Verdict | None:
    """Sets a move that was the best against the best of those that would have tempted.

    What tempts is another card that is worth as many points, or more.
    """
    options, card = hard.options(view), played.card
    if card is None or not all(plan.hand for plan in options):
        return None
    ranking = rated(view, options)
    own = next(each for each in ranking if each.plan.moves[0] == played)
    for each in ranking:
        other = each.plan.moves[0]
        if other.card and other.card != card and other.card.points >= card.points:
            return None if bluffs.is_bluff(view, other) else _between(view, own, each)
    return None


def _between(view: SeatView, better: Rated, worse: Rated) -> Verdict:
    if (gap := better.worth - worse.worth) < LEVEL:
        return Verdict(0)
    reason = separating(view, better, worse) or Reason(Motive.ON_BALANCE)
    for_the_score = better.lead(worse, facts.points)
    return Verdict(gap, gap - for_the_score, Advice(better.plan.moves, reason, worse.plan.moves))


def _deciding(view: SeatView, plan: Plan, options: list[Plan]) -> Advice:
    """Compares the plan with the best other move that a plain fact tells it from."""
    ranking = rated(view, options)
    own = next(each for each in ranking if each.plan == plan)
    # Each move is given its best run, so that none is made to look worse than it is.
    others = {each.plan.moves[0]: each for each in reversed(ranking)}
    del others[plan.moves[0]]
    lesser = [each for each in ranking if each.worth < own.worth and each in others.values()]
    for each in lesser:
        if reason := separating(view, own, each):
            return Advice(plan.moves, reason, each.plan.moves)
    if others:
        return Advice(plan.moves, Reason(Motive.ON_BALANCE if lesser else Motive.EVEN))
    if CHALLENGE in view.legal:
        return Advice(plan.moves, Reason(Motive.UNLIKELY_BLUFF, bluffs.suspect(view.table)[0]))
    return Advice(plan.moves, Reason(Motive.AVOIDS_BLUFF))


def _going_out(plan: Plan) -> Advice:
    return Advice(plan.moves, Reason(Motive.RUNS_OUT if len(plan.moves) > 1 else Motive.GOES_OUT))
