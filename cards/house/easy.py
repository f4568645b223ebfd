"""`easy` plays like a beginner: any card that fits, with no thought for the next turn."""

from random import Random

from cards.moves import Move
from cards.view import SeatView


def choose(view: SeatView, chance: Random) -> Move:
    cards = [move.card for move in view.legal if move.card]
    if not cards:
        return view.legal[0]
    card = chance.choice(cards)
    plays = [move for move in view.legal if move.card is card]
    held = {other.suit for other in view.hand if not other.wild}
    return chance.choice([move for move in plays if move.suit in held] or plays)
