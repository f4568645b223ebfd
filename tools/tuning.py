"""Tunes the weights of the `hard` house player in self-play. Needs the `bench` extra.

    python -m tools.tuning "ocho duel" --batches 15

The method is natural policy gradient. A learner picks among its plans at random, favouring those
that the weights rate higher. After each batch of rounds, least squares finds which traits went
with doing better than expected, and the weights move that way.
"""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Annotated, Any

import numpy
import typer

from cards.arena import CONTESTANTS, SINGLE_ROUND, Contestant, play_round
from cards.games import GAMES, Game
from cards.house import hard
from cards.house import weights as tuned
from cards.house.traits import TRAITS, Judge
from cards.length import Length
from cards.match import Match
from cards.moves import CHALLENGE, Move
from cards.rules import Rules, rules_for
from cards.view import SeatView

Array = Any  # NumPy is optional, so its types are not at hand.

ROUNDS = 1500
"""In a batch."""
RACE = Length("race", 100)
STEP = 12.0
RIDGE = 15.0
"""Keeps a trait that seldom differs between plans from being moved by luck."""
FORGET = 0.02
"""Weights shrink by this much a batch, so that the learner keeps trying other plans."""
TRUST = 0.8
"""How far later turns, and not the next estimate alone, judge a move."""


@dataclass
class Learner:
    """One seat for one round, noting how each turn looked and what was chosen."""

    weights: Array
    outlooks: list[list[float]] = field(default_factory=list)
    choices: dict[int, Array] = field(default_factory=dict)
    """By turn: how the move chosen differed from the learner's average move."""

    def choose(self, view: SeatView, chance: Random) -> Move:
        self.outlooks.append(outlook(view))
        if len(view.legal) == 1:
            return view.legal[0]
        if hard.challenges(view):
            return CHALLENGE
        options = hard.options(view)
        if finishes := [plan for plan in options if not plan.hand]:
            return finishes[0].moves[0]
        judge, now = Judge(view), numpy.array(hard.urgencies(view))
        traits = numpy.array([judge.traits(plan) for plan in options], dtype=float)
        worth = traits @ (self.weights @ now)
        odds = numpy.exp(worth - worth.max())
        move = chance.choices(options, odds.tolist())[0].moves[0]
        same = odds * [plan.moves[0] == move for plan in options]
        difference = (same / same.sum() - odds / odds.sum()) @ traits
        self.choices[len(self.outlooks) - 1] = numpy.outer(difference, now).ravel()
        return move


def outlook(view: SeatView) -> list[float]:
    """What a seat's expected gain is estimated from."""
    table, mine = view.table, len(view.hand)
    theirs = [count for seat, count in enumerate(table.counts) if seat != view.seat]
    pull = 1 / mine / sum(1 / count for count in table.counts)
    scales = (1, 1 / mine, 1 / min(theirs), pull, pull * (1 - pull))
    facts = (
        1,
        pull,
        1 / len(theirs),
        view.legal[0].card is not None,
        sum(card.wild for card in view.hand),
        sum(card.draws for card in view.hand),
        sum(not card.plain for card in view.hand),
        len({card.suit for card in view.hand if not card.wild}),
    )
    lead = standing(table.game, table.totals, view.seat)
    points = sum(card.points for card in view.hand) / 50
    return [scale * fact for scale in scales for fact in (*facts, lead, lead * (1 - lead), points)]


def standing(game: Game, totals: tuple[int, ...], seat: int) -> float:
    """A rough chance of winning a race from these totals."""
    doubt = 10 + (RACE.target - max(totals)) / 3
    odds = numpy.exp(numpy.array(totals) / (doubt if game.winner_collects else -doubt))
    return float(odds[seat] / odds.sum())


def gain(before: Match, after: Match, seat: int) -> float:
    game = before.rules.game
    reached = seat in after.winners if after.over else standing(game, after.totals, seat)
    return reached - standing(game, before.totals, seat)


def practice(game: Game, duel: bool, race: bool, chance: Random) -> Match:
    """A single round, or the middle of a race, now and then with house rules."""
    seats = 2 if duel else chance.choice((3, 4, 4, game.max_seats))
    chosen = [rule for rule in rules_for(game) if chance.random() < 0.12]
    rules = Rules.of(game, [chance.choice(list(rule.spellings)) for rule in chosen])
    if not race:
        return Match.new(rules, SINGLE_ROUND, seats)
    return Match(rules, RACE, tuple(chance.randrange(RACE.target) for _ in range(seats)))


def lessons(played: list[tuple[Learner, float]]) -> tuple[list[Array], list[float]]:
    """Each choice, and how much better than expected things went after it."""
    outlooks = [numpy.array(learner.outlooks) for learner, _ in played]
    gains = [gained for learner, gained in played for _ in learner.outlooks]
    estimator = fit(numpy.concatenate(outlooks), numpy.array(gains), ridge=1.0)
    choices, surprises = [], []
    for (learner, gained), seen in zip(played, outlooks, strict=True):
        later = gained
        for turn, expected in reversed(list(enumerate(seen @ estimator))):
            if turn in learner.choices:
                choices.append(learner.choices[turn])
                surprises.append(later - expected)
            later = TRUST * later + (1 - TRUST) * expected
    return choices, surprises


def fit(rows: Array, targets: Array, ridge: float) -> Array:
    return numpy.linalg.solve(rows.T @ rows + ridge * numpy.eye(rows.shape[1]), rows.T @ targets)


def improve(weights: Array, game: Game, duel: bool, chance: Random) -> Array:
    choices, surprises = [], []
    for race, rounds in ((False, ROUNDS * 3 // 4), (True, ROUNDS // 4)):
        played = []
        for _ in range(rounds):
            match = practice(game, duel, race, chance)
            learners = [Learner(weights) for _ in match.totals]
            players = [
                Contestant("learner", learner.choose, jump=hard.jump) for learner in learners
            ]
            if chance.random() < 0.5:
                players[0] = CONTESTANTS["normal"]  # So that it learns to beat others than itself.
            after = play_round(match, chance.randrange(len(players)), players, chance).match
            played += [
                (learner, gain(match, after, seat))
                for seat, learner in enumerate(learners)
                if learner.outlooks
            ]
        more_choices, more_surprises = lessons(played)
        choices += more_choices
        surprises += more_surprises
    step = fit(numpy.array(choices), numpy.array(surprises), RIDGE).reshape(weights.shape)
    return (1 - FORGET) * weights + STEP * step


def save(kind: str, weights: Array) -> None:
    tables = {**tuned.WEIGHTS, kind: dict(zip(TRAITS, weights.tolist(), strict=True))}
    lines = [
        '"""What each trait is worth to `hard`, by urgency. Written by tools/tuning.py."""',
        "",
        "WEIGHTS: dict[str, dict[str, tuple[float, float, float]]] = {",
    ]
    for name, rows in sorted(tables.items()):
        lines.append(f'    "{name}": {{')
        for trait, row in rows.items():
            lines.append(f'        "{trait}": ({", ".join(f"{weight:.2f}" for weight in row)}),')
        lines.append("    },")
    Path(tuned.__file__).write_text("\n".join([*lines, "}", ""]), "utf-8")


def main(
    kind: Annotated[str, typer.Argument(help="A game, then 'duel' or 'crowd'.")],
    batches: Annotated[int, typer.Option(min=1)] = 15,
    seed: int = 1,
) -> None:
    """Goes on from the present weights, and rewrites cards/house/weights.py."""
    key, _, size = kind.partition(" ")
    if key not in GAMES or size not in ("duel", "crowd"):
        raise typer.BadParameter("give a game, then 'duel' or 'crowd', as in 'ocho duel'")
    rows = tuned.WEIGHTS.get(kind, {})
    weights = numpy.array([rows.get(trait, (0.0, 0.0, 0.0)) for trait in TRAITS])
    # No contest is ever seeded with words like these, so tuning never sees a contest's deals.
    chance = Random(f"tuning {kind} {seed}")
    with typer.progressbar(range(batches), label=kind) as bar:
        for _batch in bar:
            weights = improve(weights, GAMES[key], size == "duel", chance)
    save(kind, weights)


if __name__ == "__main__":
    typer.run(main)
