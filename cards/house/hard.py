"""`hard` lists the ways to play its turn, and takes the one that leaves the best position."""

from collections.abc import Sequence
from operator import mul
from random import Random

from cards.house import bluffs, partners
from cards.house.plans import Plan, plans
from cards.house.traits import TRAITS, Judge
from cards.house.weights import WEIGHTS
from cards.moves import CHALLENGE, Move
from cards.view import SeatView

MAX_PLANS = 150
"""This limit bounds the time that a move takes, with no need of a clock."""
PARTNER_WEIGHT = 8
BELIEVABLE = 3
"""`hard` bluffs with at most this many cards, because a short hand may well lack the suit."""


def choose(view: SeatView, _: Random) -> Move:
    if challenges(view):
        return CHALLENGE
    return best(view, options(view)).moves[0]


def jump(view: SeatView, _: Random) -> Move | None:
    """Any jump sheds a card for nothing, so it declines only a bad trade of hands."""
    plan = best(view, options(view))
    return None if plan.hand and Judge(view).swap(plan).swap_gain < 0 else plan.moves[0]


def challenges(view: SeatView) -> bool:
    """`hard` would sooner answer a +4 than challenge it, unless a bluff is the likelier."""
    if CHALLENGE not in view.legal or view.table.allied(view.seat, bluffs.suspect(view.table)[0]):
        return False
    can_answer = any(move.card for move in view.legal)
    return bluffs.suspicion(view) > (0.5 if can_answer else bluffs.break_even(view.table))


def options(view: SeatView) -> list[Plan]:
    """Returns the plans to weigh: all but a challenge, and a bluff that nobody would believe."""
    legal = view.legal if len(view.hand) <= BELIEVABLE else bluffs.honest(view).legal
    return plans(view._replace(legal=tuple(move for move in legal if move != CHALLENGE)), MAX_PLANS)


def best(view: SeatView, among: list[Plan]) -> Plan:
    if finishes := [plan for plan in among if not plan.hand]:
        return max(finishes, key=lambda plan: (not bluffs.is_bluff(view, plan.moves[0]), plan.fed))
    weights, judge = weights_now(view), Judge(view)

    def worth(plan: Plan) -> float:
        for_partners = PARTNER_WEIGHT * partners.helping(view, plan) if view.partners else 0
        return dot(weights, judge.traits(plan)) + for_partners

    return max(among, key=worth)


def weights_now(view: SeatView) -> list[float]:
    """Returns what each of `TRAITS` is worth in this position."""
    rows, now = WEIGHTS[table_kind(view)], urgencies(view)
    return [dot(rows[trait], now) for trait in TRAITS]


def table_kind(view: SeatView) -> str:
    """Action cards do different work with two seats, so each kind of table has its own weights."""
    holders = sum(map(bool, view.table.counts))
    return f"{view.table.game.key} {'duel' if holders == 2 else 'crowd'}"


def urgencies(view: SeatView) -> tuple[float, float, float]:
    """A trait has a weight for each: always, as a rival nears going out, and as this seat does."""
    fewest = min(view.table.counts[seat] for seat in view.rivals)
    return 1, 1 / fewest, 2 / len(view.hand)


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    total: float = sum(map(mul, left, right))
    return total
