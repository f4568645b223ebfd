"""House players. They see their seat's view and nothing else."""

from collections import Counter
from random import Random
from typing import Literal

from cards.moves import Move
from cards.view import SeatView

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")

_CALLS = {"easy": 0.5, "normal": 0.85, "hard": 1.0}
_CATCHES = {"easy": 0.2, "normal": 0.7, "hard": 1.0}


def choose(view: SeatView, level: Level, chance: Random) -> Move:
    """A play, draw or keep for the seat whose turn it is."""
    held = Counter(card.suit for card in view.hand if not card.wild)

    def worth(move: Move) -> float:
        if move.card is None:
            return -100
        return held[move.suit or move.card.suit] - 50 * move.card.wild + chance.random()

    return chance.choice(view.legal) if level == "easy" else max(view.legal, key=worth)


def remembers_to_call(level: Level, chance: Random) -> bool:
    return chance.random() < _CALLS[level]


def notices_lapse(level: Level, chance: Random) -> bool:
    return chance.random() < _CATCHES[level]
