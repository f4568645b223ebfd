"""`hard` lists the ways to play its turn, and takes the one that leaves the best position."""

from collections.abc import Sequence
from operator import mul
from random import Random

from cards.house.plans import plans
from cards.house.traits import TRAITS, Judge
from cards.house.weights import WEIGHTS
from cards.moves import Move
from cards.view import SeatView

MAX_PLANS = 150
"""Bounds the time that a move takes, with no need of a clock."""


def choose(view: SeatView, _: Random) -> Move:
    options = plans(view, MAX_PLANS)
    if finishes := [plan for plan in options if not plan.hand]:
        return max(finishes, key=lambda plan: plan.fed).moves[0]
    rows, now = WEIGHTS[table_kind(view)], urgencies(view)
    weights = [dot(rows[trait], now) for trait in TRAITS]
    judge = Judge(view)
    return max(options, key=lambda plan: dot(weights, judge.traits(plan))).moves[0]


def table_kind(view: SeatView) -> str:
    """Action cards do different work with two seats, so each kind of table has its own weights."""
    return f"{view.table.game.key} {'duel' if len(view.table.counts) == 2 else 'crowd'}"


def urgencies(view: SeatView) -> tuple[float, float, float]:
    """A trait has a weight for each: always, as a rival nears going out, and as this seat does."""
    fewest = min(count for seat, count in enumerate(view.table.counts) if seat != view.seat)
    return 1, 1 / fewest, 2 / len(view.hand)


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total
