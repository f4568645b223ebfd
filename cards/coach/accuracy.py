"""What gaps in `hard`'s ratings come to: the cost of a turn, and the accuracy of a match."""

from collections.abc import Sequence
from math import exp
from statistics import fmean

from cards.coach.advice import MISSED_OUT
from cards.coach.slopes import GOING_OUT, SLOPES
from cards.house.hard import table_kind
from cards.rules.presets import preset_of
from cards.view import SeatView

WORTH_TELLING = 2
"""A turn that cost fewer rounds in 100 than this is no lesson."""
MOST_SEATS = {
    ("classic", "ocho"): 4,
    ("classic", "locos"): 4,
    ("quick", "ocho"): 4,
    ("quick", "locos"): 2,
}
"""At these tables, up to these sizes, `benchmarks.advice` bears the costs out."""
FEWEST_CHOICES = 4
WIDEST_GAP = 22.0
"""In an accuracy, to miss going out counts as a gap this wide."""
SCALE = 3.0
"""It spreads accuracies out: at four seats `normal` has nearly 90, and random play about 55."""


def cost(view: SeatView, gap: float) -> float:
    """Estimates the rounds in 100 that a gap loses."""
    return GOING_OUT if gap == MISSED_OUT else gap * SLOPES[table_kind(view)]


def claimed_cost(view: SeatView, gap: float) -> int | None:
    """Returns None at a table where the estimate is not known to hold."""
    table = view.table
    most = MOST_SEATS.get((preset_of(table.rules) or "", table.game.key), 0)
    return round(cost(view, gap)) if len(table.counts) <= most else None


def accuracy(gaps: Sequence[float]) -> int | None:
    """It is 100 only if no choice lost anything, and None if there were too few choices."""
    if len(gaps) < FEWEST_CHOICES:
        return None
    mean = fmean(WIDEST_GAP if gap == MISSED_OUT else gap for gap in gaps)
    return min(round(100 * exp(-mean / SCALE)), 99) if mean else 100
