"""Whether what the coach says is so: its costs, its accuracy and its praise.

python -m benchmarks.advice

Costs are measured as `testbed/replays.py` describes, on deals that the fit has not seen.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, pairwise
from math import inf
from random import Random
from statistics import fmean, median
from typing import Annotated, NamedTuple

import typer

from benchmarks.strength import row
from cards.arena import RANDOM, Contestant, play_round
from cards.coach import Review, review
from cards.coach.accuracy import WORTH_TELLING
from cards.coach.advice import MISSED_OUT
from cards.coach.slopes import SLOPES
from cards.games import GAMES
from cards.length import Length
from cards.match import Match
from cards.record.writing import write_record
from cards.rules import Rules
from cards.rules.presets import PRESETS, preset
from testbed.replays import NORMAL, SAVER, SIZES, Trial, ratio, trials

BANDS = tuple(pairwise((WORTH_TELLING, 4, 8, 16, inf)))
THREE_ROUNDS = Length("rounds", 3)


class Table(NamedTuple):
    preset: str
    game: str
    seats: tuple[int, ...]

    @property
    def rules(self) -> Rules:
        return preset(self.preset, GAMES[self.game])

    @property
    def cells(self) -> tuple[str, ...]:
        return f"`{self.preset}`", self.game, " and ".join(map(str, self.seats))


def cost_row(table: Table, turns: int, seed: int) -> list[str]:
    least = WORTH_TELLING / max(SLOPES.values())
    replayed = trials(table.rules, table.seats, f"advice {table} {seed}", least)
    slips = list(islice((each for each in replayed if each.claimed >= WORTH_TELLING), turns))
    rated = [each for each in slips if each.gap != MISSED_OUT]
    bands = [[each for each in rated if low <= each.claimed < high] for low, high in BANDS]
    missed_out = [each for each in slips if each.gap == MISSED_OUT]
    return [*table.cells, *map(_claim_and_measure, (*bands, missed_out, slips))]


def _claim_and_measure(slips: Sequence[Trial]) -> str:
    """A claim outside the 95% interval is in bold."""
    if len(slips) < 30:
        return ""
    claim, measured = fmean(each.claimed for each in slips), ratio(slips, [1] * len(slips))
    text = f"{claim:.1f}: {measured.value:.1f} ± {measured.reach:.1f}"
    return text if measured.allows(claim) else f"**{text}**"


def reviews(table: Table, player: Contestant, length: Length, seed: int) -> Iterator[Review]:
    """Yields reviews of matches against `normal`, without end."""
    players = [player, *[NORMAL] * (table.seats[-1] - 1)]
    chance = Random(f"accuracy {table} {player.name} {length} {seed}")
    while True:
        match, entries = Match.new(table.rules, length, len(players)), list[str]()
        while not match.over:
            leader = chance.randrange(len(players)) if match.round is None else match.next_leader
            match, more, _ = play_round(match, leader or 0, players, chance)
            entries += more
        yield review(write_record(table.rules, length, [p.name for p in players], entries), 0)


def accuracy_row(table: Table, matches: int, seed: int) -> list[str]:
    normal, saver, random = found = [
        list(islice(reviews(table, player, THREE_ROUNDS, seed), matches))
        for player in (NORMAL, SAVER, RANDOM)
    ]
    single = islice(reviews(table, RANDOM, Length("rounds", 1), seed), matches)

    def ahead(others: list[Review]) -> float:
        """A tie is not a win, and nor is a match with no accuracy."""
        return fmean(
            (one.accuracy or 0) > (other.accuracy or 0) for one in normal for other in others
        )

    shares = (
        fmean(bool(each.lessons) for each in saver),
        ahead(saver),
        ahead(random),
        fmean(each.praised for each in single),
    )
    return [
        *table._replace(seats=table.seats[-1:]).cells,
        ", ".join(f"{median(each.accuracy or 0 for each in some):.0f}" for some in found),
        *(f"{share:.0%}" for share in shares),
    ]


def main(
    turns: Annotated[int, typer.Option(min=0, help="Slips to replay at each table.")] = 2000,
    matches: Annotated[int, typer.Option(min=0, help="For each player at each table.")] = 150,
    seed: int = 1,
    only: Annotated[list[str] | None, typer.Option("--preset", help="It may be repeated.")] = None,
) -> None:
    presets = only or list(PRESETS)
    tables = [
        Table(name, game, size) for name in presets for game in GAMES for size in SIZES.values()
    ]
    with ProcessPoolExecutor() as pool:
        if turns:
            bands = (f"{low} to {high}" if high < inf else f"{low} or more" for low, high in BANDS)
            _print(
                ("Preset", "Game", "Seats", *bands, "Missed going out", "All"),
                pool.map(
                    partial(cost_row, turns=turns, seed=seed),
                    [*tables, *[Table("classic", "locos", (5, 6))] * ("classic" in presets)],
                ),
            )
        if matches:
            columns = "Saver gets a lesson", "`normal` above saver", "`normal` above random"
            _print(
                ("Preset", "Game", "Seats", "Medians", *columns, "Random round praised"),
                pool.map(partial(accuracy_row, matches=matches, seed=seed), tables),
            )


def _print(heading: Sequence[str], rows: Iterator[list[str]]) -> None:
    row(*heading)
    row(*["---"] * len(heading))
    for cells in rows:
        row(*cells)
    print()


if __name__ == "__main__":
    typer.run(main)
