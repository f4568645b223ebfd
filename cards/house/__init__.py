"""House players. They see their seat's view and nothing else."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from cards.events import WentOut
from cards.house import easy, hard, normal, partners
from cards.moves import STOP, Move
from cards.view import SeatView

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")
STUCK = 1000
"""After so many events in which nobody has gone out, the house plays any card that fits.

If only wilds are left to draw, players who each name their own best suit can go round for ever.
"""


class _Character(NamedTuple):
    choose: Callable[[SeatView, Random], Move]
    jump: Callable[[SeatView, Random], Move | None]
    calls: float
    catches: float
    sees_twins: float


_CHARACTERS = {
    "easy": _Character(easy.choose, easy.choose, calls=0.5, catches=0.2, sees_twins=0.4),
    "normal": _Character(normal.choose, normal.jump, calls=0.85, catches=0.7, sees_twins=0.8),
    "hard": _Character(hard.choose, hard.jump, calls=1.0, catches=1.0, sees_twins=1.0),
}


def choose(view: SeatView, level: Level, chance: Random) -> Move:
    """Chooses a play, draw, keep or challenge for the seat whose turn it is."""
    if STOP in view.legal:  # Every card that goes down is one less to get rid of.
        view = view._replace(legal=tuple(move for move in view.legal if move != STOP))
    if len(view.legal) == 1:
        return view.legal[0]
    history = view.table.history
    if len(history) > STUCK and WentOut not in map(type, history[-STUCK:]):
        return chance.choice([move for move in view.legal if move.card] or view.legal)
    if view.partners and level != "easy" and (move := partners.winning_turn(view)):
        return move
    return _CHARACTERS[level].choose(view, chance)


def remembers_to_call(level: Level, chance: Random) -> bool:
    return chance.random() < _CHARACTERS[level].calls


def notices_lapse(level: Level, chance: Random) -> bool:
    return chance.random() < _CHARACTERS[level].catches


def jump(view: SeatView, level: Level, chance: Random) -> Move | None:
    """Returns a play out of turn, if the seat has one and takes it."""
    character = _CHARACTERS[level]
    if view.on_turn or not view.legal or chance.random() >= character.sees_twins:
        return None
    return character.jump(view, chance)
