"""How often each house player wins, and how long it thinks.

python -m benchmarks.strength            # Needs the `bench` extra.
python -m benchmarks.strength --presets
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean, quantiles
from time import process_time
from typing import Annotated

import typer

from benchmarks.rivals import uno_rule_v1
from cards.arena import CONTESTANTS, Contestant, Share, contest, play_round, winners
from cards.events import Drew, Events, Played
from cards.games import LOCOS, OCHO, Game
from cards.house import LEVELS
from cards.length import Length
from cards.match import Match
from cards.moves import Move
from cards.rules import Rules
from cards.rules.big_table import MOST_SEATS
from cards.rules.presets import PRESETS, preset
from cards.view import SeatView

PAIRINGS = (
    # The player, their rivals, the seats, and the share to reach.
    ("easy", "random", 2, None),
    ("normal", "easy", 2, None),
    ("normal", "random", 2, 0.66),
    ("hard", "normal", 2, 0.53),
    ("hard", "uno-rule-v1", 2, None),
    ("normal", "random", 4, None),
    ("hard", "normal", 4, None),
    ("hard", "uno-rule-v1", 4, None),
)
PRESET_PAIRINGS = (("normal", "random", 0.60), ("hard", "normal", 0.52))
PARTY_ROUNDS = 100
RACES = {OCHO: Length("race", 550), LOCOS: Length("race", 100)}


def rounds_won(rules: Rules, players: Sequence[Contestant], rounds: int, seed: int) -> Share:
    """By the first player."""
    outcomes = contest(rules, players, rounds, seed)
    return Share(sum(0 in winners(outcome) for outcome in outcomes), rounds)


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


def turns(history: Events) -> int:
    """A draw and the play of that card are one turn. Jumps and penalties are none."""
    count, drawer = 0, None
    for event in history:
        if isinstance(event, Played):
            count += not event.jumped and event.seat != drawer
            drawer = None
        elif isinstance(event, Drew):
            count += event.why == "turn"
            drawer = event.seat if event.why == "turn" else None
    return count


def under_presets(rounds: int, seed: int) -> None:
    row("Preset", "Player", "Against", "Ocho", "Ochos Locos", "Target")
    row(*["---"] * 6)
    for name in PRESETS:
        for player, rival, target in PRESET_PAIRINGS:
            duel = [CONTESTANTS[player], CONTESTANTS[rival]]
            won = [shown(rounds_won(preset(name, game), duel, rounds, seed)) for game in RACES]
            row(f"`{name}`", f"`{player}`", f"`{rival}`", *won, f"{target:.0%}")


def party_lengths(rounds: int, seed: int) -> None:
    row("Turns in a ten-seat `party` round", "Median", "90th percentile")
    row(*["---"] * 3)
    for game in RACES:
        players = [CONTESTANTS["normal"]] * MOST_SEATS
        taken = [
            turns(outcome.history)
            for outcome in contest(preset("party", game), players, rounds, seed)
        ]
        deciles = quantiles(taken, n=10)
        row(game.key, round(deciles[4]), round(deciles[8]))


def published_games(rounds: int, seed: int) -> None:
    """Four seats get half as many rounds as two, and races are a twentieth as many."""
    times: dict[str, list[float]] = defaultdict(list)
    players = {name: timed(player, times[name]) for name, player in CONTESTANTS.items()}
    players["uno-rule-v1"] = uno_rule_v1()

    row("Player", "Against", "Played", "Ocho", "Ochos Locos", "Target")
    row(*["---"] * 6)
    for name, rival, seats, target in PAIRINGS:
        table, played = [players[name], *[players[rival]] * (seats - 1)], rounds * 2 // seats
        ocho = shown(rounds_won(Rules(OCHO), table, played, seed))
        locos = shown(rounds_won(Rules(LOCOS), table, played, seed)) if rival in CONTESTANTS else ""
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


def main(
    rounds: Annotated[int, typer.Option(min=20)] = 8000,
    seed: int = 1,
    presets: Annotated[bool, typer.Option("--presets", help="Measure under each preset.")] = False,
) -> None:
    if presets:
        under_presets(rounds, seed)
        print()
        party_lengths(PARTY_ROUNDS, seed)
    else:
        published_games(rounds, seed)


if __name__ == "__main__":
    typer.run(main)
