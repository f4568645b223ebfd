"""Fits what a gap in `hard`'s ratings costs, for each game at two seats and at more.

    python -m tools.fitting

Run it after `hard`'s weights change, and then `python -m benchmarks.advice`, which has other deals.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from cards.coach import slopes
from cards.coach.advice import MISSED_OUT
from cards.games import GAMES
from cards.rules import Rules
from testbed.replays import SIZES, Estimate, ratio, trials

LEAST_GAP = 2.0
"""Smaller gaps take as long to replay, and say next to nothing about the slope."""


def fit(kind: str, turns: int, seed: int) -> Estimate:
    game, size = kind.split()
    slips = trials(Rules(GAMES[game]), SIZES[size], f"fitting {kind} {seed}", LEAST_GAP)
    rated = list(islice((slip for slip in slips if slip.gap != MISSED_OUT), turns))
    return ratio(rated, [slip.gap for slip in rated])


def main(
    turns: Annotated[
        int, typer.Option(min=1, help="Slips to replay at each kind of table.")
    ] = 8000,
    seed: int = 1,
) -> None:
    """Rewrites cards/coach/slopes.py."""
    kinds = sorted(f"{game} {size}" for game in GAMES for size in SIZES)
    lines = [f'"""{slopes.__doc__}"""', "", "SLOPES = {"]
    with ProcessPoolExecutor() as pool:
        fits = pool.map(partial(fit, turns=turns, seed=seed), kinds)
        for kind, slope in zip(kinds, fits, strict=True):
            typer.echo(f"{kind}: {slope.value:.2f} ± {slope.reach:.2f}")
            lines.append(f'    "{kind}": {slope.value:.2f},')
    Path(slopes.__file__).write_text("\n".join([*lines, "}", ""]), "utf-8")


if __name__ == "__main__":
    typer.run(main)
