"""How often each house player wins, and how long it thinks. Needs the `bench` extra.

python -m benchmarks.strength
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Annotated

import typer

from benchmarks.rivals import uno_rule_v1
from cards.arena import CONTESTANTS, Contestant, Share, contest, play_round, winner
from cards.games import LOCOS, OCHO, Game
from cards.house import LEVELS
from cards.length import Length
from cards.match import Match
from cards.moves import Move
from cards.rules import Rules
from cards.view import SeatView

PAIRINGS = (
    # The player, their rivals, the seats, and the share to reach.
    ("easy", "random", 2, None),
    ("normal", "easy", 2, None),
    ("normal", "random", 2, 0.66),
    ("hard", "normal", 2, 0.53),
    ("hard", "uno-rule-v1", 2, 0.62),
    ("normal", "random", 4, None),
    ("hard", "normal", 4, None),
    ("hard", "uno-rule-v1", 4, None),
)
RACES = {OCHO: Length("race", 550), LOCOS: Length("race", 100)}


def rounds_won(game: Game, players: Sequence[Contestant], rounds: int, seed: int) -> Share:
    """By the first player."""
    outcomes = contest(Rules(game), players, rounds, seed)
    return Share(sum(winner(outcome) == 0 for outcome in outcomes), rounds)


def races_won(game: Game, players: Sequence[Contestant], races: int, seed: int) -> Share:
    """By the first player, outright."""
    wins = 0
    for number in range(races):
        match = Match.new(Rules(game), RACES[game], len(players))
        chance = Random(f"{seed} race {number}")
        while not match.over:
            leader = number % len(players) if match.next_leader is None else match.next_leader
            match = play_round(match, leader, players, chance).match
        wins += match.winners == (0,)
    return Share(wins, races)


def timed(player: Contestant, milliseconds: list[float]) -> Contestant:
    def choose(view: SeatView, chance: Random) -> Move:
        start = process_time()
        move = player.choose(view, chance)
        if len(view.legal) > 1:
            milliseconds.append(1000 * (process_time() - start))
        return move

    return player._replace(choose=choose)


def shown(share: Share) -> str:
    low, high = share.interval
    return f"{share.value:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(rounds: Annotated[int, typer.Option(min=20)] = 8000, seed: int = 1) -> None:
    """Four seats get half as many rounds as two, and races are a twentieth as many."""
    times: dict[str, list[float]] = defaultdict(list)
    players = {name: timed(player, times[name]) for name, player in CONTESTANTS.items()}
    players["uno-rule-v1"] = uno_rule_v1()

    row("Player", "Against", "Played", "Ocho", "Ochos Locos", "Target")
    row(*["---"] * 6)
    for name, rival, seats, target in PAIRINGS:
        table, played = [players[name], *[players[rival]] * (seats - 1)], rounds * 2 // seats
        ocho = shown(rounds_won(OCHO, table, played, seed))
        locos = shown(rounds_won(LOCOS, table, played, seed)) if rival in CONTESTANTS else ""
        against = f"`{rival}`" if seats == 2 else f"{seats - 1} × `{rival}`"
        row(
            f"`{name}`",
            against,
            f"{played:,} rounds",
            ocho,
            locos,
            f"{target:.0%}" if target else "",
        )
    duel, races = [players["hard"], players["normal"]], rounds // 20
    won = [shown(races_won(game, duel, races, seed)) for game in RACES]
    row("`hard`", "`normal`", f"{races:,} races", *won, "")

    print()
    row("CPU for a choice, in ms", "Mean", "99th percentile", "Longest")
    row(*["---"] * 4)
    for level in LEVELS:
        spent = times[level]
        figures = (fmean(spent), quantiles(spent, n=100)[-1], max(spent))
        row(f"`{level}`", *(f"{figure:.2f}" for figure in figures))


if __name__ == "__main__":
    typer.run(main)
