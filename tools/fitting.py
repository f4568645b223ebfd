"""Fits what a gap in `hard`'s ratings costs, for each game at two seats and at more.

    python -m tools.fitting

Run it after `hard`'s weights change, and then `python -m benchmarks.advice`, which has other deals.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cards.coach import slopes
from cards.coach.advice import MISSED_OUT
from cards.games import GAMES
from cards.rules import Rules
from testbed.replays import SIZES, Estimate, Trial, ratio, trials

LEAST_GAP = 2.0
"""Smaller gaps take as long to replay, and say next to nothing about the slope."""


def replay(kind: str, turns: int, seed: int) -> list[Trial]:
    """Returns so many rated slips, with the chances to go out that were missed among them."""
    game, size = kind.split()
    found: list[Trial] = []
    for slip in trials(Rules(GAMES[game]), SIZES[size], f"fitting {kind} {seed}", LEAST_GAP):
        found.append(slip)
        if (turns := turns - (slip.gap != MISSED_OUT)) == 0:
            break
    return found


def fitted(name: str, estimate: Estimate) -> str:
    typer.echo(f"{name}: {estimate.value:.2f} ± {estimate.reach:.2f}")
    return f"{estimate.value:.2f}"


def main(
    turns: Annotated[
        int, typer.Option(min=1000, help="Slips to replay at each kind of table.")
    ] = 8000,
    seed: int = 1,
) -> None:
    """Rewrites cards/coach/slopes.py."""
    kinds = sorted(f"{game} {size}" for game in GAMES for size in SIZES)
    lines = [f'"""{slopes.__doc__}"""', "", "SLOPES = {"]
    with ProcessPoolExecutor() as pool:
        replayed = list(pool.map(partial(replay, turns=turns, seed=seed), kinds))
    for kind, slips in zip(kinds, replayed, strict=True):
        rated = [slip for slip in slips if slip.gap != MISSED_OUT]
        lines.append(f'    "{kind}": {fitted(kind, ratio(rated, [slip.gap for slip in rated]))},')
    missed = [slip for slips in replayed for slip in slips if slip.gap == MISSED_OUT]
    lines += ["}", f"GOING_OUT = {fitted('going out', ratio(missed, [1] * len(missed)))}", ""]
    Path(slopes.__file__).write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    typer.run(main)
