"""What a slip costs, found by playing on from it, for the coach's fit and its benchmark.

A turn is played on twice, from the move made and from `hard`'s, with the same hands, draw pile
and seed. `normal` then plays every seat, so that one slip's cost is not mixed with later ones.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

from cards.arena import CONTESTANTS, RANDOM, SINGLE_ROUND, Contestant, next_move
from cards.chance import shuffled
from cards.coach.accuracy import cost
from cards.coach.advice import judge
from cards.dealing import deal
from cards.events import Events
from cards.match import Match
from cards.moves import Move
from cards.rules import Rules
from cards.view import SeatView

NORMAL = CONTESTANTS["normal"]
SIZES = {"duel": (2,), "crowd": (3, 4)}
_Z = NormalDist().inv_cdf(0.975)


def _save_wilds(view: SeatView, chance: Random) -> Move:
    plays = [move for move in view.legal if move.card]
    plain = [move for move in plays if move.card and not move.card.wild]
    return chance.choice(plain or plays or view.legal)


SAVER = Contestant("saver", _save_wilds, jump=RANDOM.jump)
"""It has learnt to save its wilds, and otherwise plays any card that fits."""
LEARNERS = (SAVER, SAVER, CONTESTANTS["easy"], RANDOM)
"""Their slips are measured, a round of each in turn."""


class Trial(NamedTuple):
    round: str
    gap: float
    claimed: float
    cost: float
    """It is in rounds in 100, from one replay, so it is -100, 0 or 100."""


class Estimate(NamedTuple):
    value: float
    reach: float
    """The 95% interval reaches this far on each side."""

    def allows(self, claim: float) -> bool:
        return abs(claim - self.value) <= self.reach


def trials(rules: Rules, seats: Sequence[int], seed: str, least_gap: float) -> Iterator[Trial]:
    """Yields the learners' slips without end, at each size of table in turn."""
    for number in count():
        turn, size = divmod(number, len(seats))
        players = [LEARNERS[turn % len(LEARNERS)], *[NORMAL] * (seats[size] - 1)]
        name = f"{seed} {number}"
        for match, view, played in _turns(rules, players, Random(name)):
            if (verdict := judge(view, played)) and verdict.advice and verdict.gap >= least_gap:
                replay = f"{name} {len(view.table.history)}"
                own, best = (
                    _wins(match, view.table.history, move, Random(replay))
                    for move in (played, verdict.advice.move)
                )
                yield Trial(name, verdict.gap, cost(view, verdict.gap), 100 * (best - own))


def ratio(trials: Sequence[Trial], per: Sequence[float]) -> Estimate:
    """Returns the cost for each unit of `per`, allowing for a round's turns being alike."""
    value = fmean(trial.cost for trial in trials) / fmean(per)
    by_round: dict[str, float] = defaultdict(float)
    for trial, units in zip(trials, per, strict=True):
        by_round[trial.round] += trial.cost - value * units
    return Estimate(value, _Z * sqrt(sum(each**2 for each in by_round.values())) / sum(per))


def _turns(
    rules: Rules, players: Sequence[Contestant], chance: Random
) -> Iterator[tuple[Match, SeatView, Move]]:
    """Plays a round, and yields the first seat's moves."""
    cards = deal(rules, len(players), chance.randrange(len(players)), chance)
    match = Match.new(rules, SINGLE_ROUND, len(players)).dealt(cards)
    history: Events = ()
    while not match.over:
        view, move = next_move(match, history, players, chance)
        if view.seat == 0:
            yield match, view, move
        match, events = match.moved(view.seat, move, lambda cards: shuffled(cards, chance))
        history += events


def _wins(match: Match, history: Events, move: Move, chance: Random) -> bool:
    seat, players = 0, [NORMAL] * len(match.totals)
    while True:
        match, events = match.moved(seat, move, lambda cards: shuffled(cards, chance))
        if match.over:
            return seat == 0
        history += events
        view, move = next_move(match, history, players, chance)
        seat = view.seat
