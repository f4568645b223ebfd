"""Decisions a second in random two-seat play: this engine, RLCard and OpenSpiel, in one run.

    python -m benchmarks.engine

The other two need the `bench` extra. Every figure includes dealing and listing the legal moves.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

from cards.arena import SINGLE_ROUND
from cards.chance import shuffled
from cards.dealing import deal
from cards.games import LOCOS, OCHO, Game
from cards.match import Match
from cards.moves import CALL
from cards.round import legal_moves
from cards.rules import Rules

RLCARD = "RLCard UNO, env.step"
TARGET = 2.0
"""Times RLCard's rate."""
TURNS = 9

PlayRound = Callable[[], int]
"""Plays one round at random, and counts its decisions."""


def ours(game: Game, chance: Random) -> PlayRound:
    """The bot's own path: each move is judged, makes its events, and the round is scored."""
    new, shuffle = Match.new(Rules(game), SINGLE_ROUND, 2), partial(shuffled, chance=chance)

    def play() -> int:
        match, decisions = new.dealt(deal(Rules(game), 2, 0, chance)), 0
        while (round := match.round) and round.out is None:
            move = chance.choice(legal_moves(round, round.turn))
            if move.card and len(round.hands[round.turn]) == 2:
                match, _ = match.moved(round.turn, CALL, shuffle)  # Paid for, but not counted.
            match, _ = match.moved(round.turn, move, shuffle)
            decisions += 1
        return decisions

    return play


def rlcard_uno(chance: Random) -> PlayRound:
    import rlcard

    env = rlcard.make("uno", config={"seed": chance.getrandbits(31)})

    def play() -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(chance.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


def open_spiel_eights(chance: Random) -> PlayRound:
    import pyspiel

    game = pyspiel.load_game("crazy_eights", {"players": 2, "use_special_cards": True})

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(chance.choice(state.legal_actions()))
        return decisions

    return play


def measure(seconds: float = 2.0) -> dict[str, float]:
    """Each engine's decisions a CPU second. They take turns, so that all meet the same load."""
    engines = {
        "Ocho": ours(OCHO, Random(1)),
        "Ochos Locos": ours(LOCOS, Random(1)),
        RLCARD: rlcard_uno(Random(1)),
        "OpenSpiel crazy eights": open_spiel_eights(Random(1)),
    }
    turns = [
        {name: _rate(play, seconds / TURNS) for name, play in engines.items()} for _ in range(TURNS)
    ]
    return {name: median(turn[name] for turn in turns) for name in engines}


def _rate(play: PlayRound, seconds: float) -> float:
    start, decisions = process_time(), 0
    while (spent := process_time() - start) < seconds:
        decisions += play()
    return decisions / spent


def main() -> None:
    rates = measure()
    print(f"| Engine | Decisions a second | Times RLCard (target {TARGET:g}) |\n|---|---|---|")
    for name, rate in rates.items():
        print(f"| {name} | {rate:,.0f} | {rate / rates[RLCARD]:.2f} |")


if __name__ == "__main__":
    main()
