"""Whether the coach's advice wins rounds.

python -m benchmarks.advice

Each turn that a review shows to a weak player is played on twice, from the move made and from the
move advised, by the same players with the same hands, the same draw pile and the same seed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Annotated, NamedTuple

import typer

from benchmarks.strength import row
from cards.arena import CONTESTANTS, SINGLE_ROUND, Contestant, play_round
from cards.chance import shuffled
from cards.coach import Lesson, Review, review
from cards.events import Events
from cards.games import GAMES
from cards.match import Match
from cards.moves import Move
from cards.record.reading import RecordReader
from cards.round import legal_moves
from cards.rules.presets import PRESETS, preset
from cards.view import seat_view
from testbed.scenes import written

SEATS = (2, 4)
_Z = NormalDist().inv_cdf(0.975)


class Reviewed(NamedTuple):
    """A round, with the first seat under review."""

    table: str
    players: Sequence[Contestant]
    record: str
    review: Review


class Trial(NamedTuple):
    round: int
    gain: float
    """In the share of rounds won."""


def reviewed_rounds(player: str, presets: Sequence[str], seed: int) -> Iterator[Reviewed]:
    """Against `normal`, at each kind of table in turn."""
    tables = [(game, name, seats) for game in GAMES.values() for name in presets for seats in SEATS]
    for number in count():
        game, name, seats = tables[number % len(tables)]
        players = [CONTESTANTS[player], *[CONTESTANTS["normal"]] * (seats - 1)]
        chance, rules = Random(f"advice {seed} {number}"), preset(name, game)
        match = Match.new(rules, SINGLE_ROUND, seats)
        record = written(
            rules, players, play_round(match, chance.randrange(seats), players, chance)
        )
        yield Reviewed(f"{game.key}, {seats} seats", players, record, review(record, 0))


def gain(round: Reviewed, lesson: Lesson, replays: int, seed: str) -> float:
    reader = RecordReader(round.record)
    *_, before = islice(reader.steps(reader.header()[0]), lesson.entry)
    assert seat_view(before.match, 0, lesson.view.table.history) == lesson.view

    def won(move: Move, replay: int) -> bool:
        chance = Random(f"{seed} {lesson.entry} {replay}")
        return wins_after(before.match, lesson, move, round.players, chance)

    return fmean(
        won(lesson.better.move, each) - won(lesson.played, each) for each in range(replays)
    )


def wins_after(
    match: Match, lesson: Lesson, move: Move, players: Sequence[Contestant], chance: Random
) -> bool:
    """The draw pile is shuffled first, so that each replay of a turn is a new deal of it."""
    assert match.round is not None
    match = match._replace(round=match.round._replace(stock=shuffled(match.round.stock, chance)))
    seat, history = 0, lesson.view.table.history
    while True:
        match, events = match.moved(seat, move, lambda discards: shuffled(discards, chance))
        if match.over:
            return seat == 0
        history += events
        seat, move = next_move(match, history, players, chance)


def next_move(
    match: Match, history: Events, players: Sequence[Contestant], chance: Random
) -> tuple[int, Move]:
    """As in the arena, a seat that wants to jump is quicker than the seat to move."""
    round = match.round
    assert round is not None
    for seat in chance.sample(range(len(players)), len(players)):
        able = seat != round.turn and legal_moves(round, seat)
        if able and (move := players[seat].jump(seat_view(match, seat, history), chance)):
            return seat, move
    return round.turn, players[round.turn].choose(seat_view(match, round.turn, history), chance)


def shown(trials: list[Trial]) -> str:
    """The mean and its 95% interval, which allows for turns of one round being alike."""
    mean = fmean(trial.gain for trial in trials)
    by_round: dict[int, float] = defaultdict(float)
    for trial in trials:
        by_round[trial.round] += trial.gain - mean
    reach = _Z * sqrt(sum(each**2 for each in by_round.values())) / len(trials)
    return f"{100 * mean:+.1f} ({100 * (mean - reach):.1f} to {100 * (mean + reach):.1f})"


def gains(presets: Sequence[str], turns: int, replays: int, seed: int) -> None:
    groups: dict[str, list[Trial]] = defaultdict(list)
    for number, round in enumerate(reviewed_rounds("easy", presets, seed)):
        for lesson in round.review.lessons:
            trial = Trial(number, gain(round, lesson, replays, f"{seed} {number}"))
            for group in ("All", f"Table: {round.table}", f"Why: {lesson.better.reason.why.name}"):
                groups[group].append(trial)
        if len(groups["All"]) >= turns:
            break
    row("Turns shown to `easy`", "Turns", "Points of round wins gained")
    row(*["---"] * 3)
    for group, trials in sorted(groups.items()):
        row(group, f"{len(trials):,}", shown(trials))


def flags(presets: Sequence[str], rounds: int, seed: int) -> None:
    row("Player", "Turns judged", "Flagged")
    row(*["---"] * 3)
    for player in ("easy", "normal", "hard"):
        reviews = [each.review for each in islice(reviewed_rounds(player, presets, seed), rounds)]
        judged, slips = sum(each.judged for each in reviews), sum(each.slips for each in reviews)
        row(f"`{player}`", f"{judged:,}", f"{slips:,} ({slips / max(judged, 1):.1%})")


def main(
    turns: Annotated[int, typer.Option(min=1, help="Flagged turns to play on from.")] = 2000,
    replays: Annotated[int, typer.Option(min=1, help="Draw piles for each.")] = 4,
    rounds: Annotated[int, typer.Option(min=1, help="For counting each level's flags.")] = 200,
    seed: int = 1,
    presets: Annotated[bool, typer.Option("--presets", help="Play under house rules.")] = False,
) -> None:
    names = [name for name, house_rules in PRESETS.items() if bool(house_rules) == presets]
    gains(names, turns, replays, seed)
    print()
    flags(names, rounds, seed)


if __name__ == "__main__":
    typer.run(main)
