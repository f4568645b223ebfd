"""`easy` plays like a beginner: any card that fits, with no thought for the next turn."""

from random import Random

from cards.moves import CHALLENGE, Move
from cards.view import SeatView

CHALLENGES = 0.3
"""`easy` challenges this share of the +4s that it cannot answer."""


def choose(view: SeatView, chance: Random) -> Move:
    cards = [move.card for move in view.legal if move.card]
    if not cards:
        return (
            CHALLENGE if CHALLENGE in view.legal and chance.random() < CHALLENGES else view.legal[0]
        )
    card = chance.choice(cards)
    plays = [move for move in view.legal if move.card is card]
    if targets := {move.target: move for move in plays if move.target is not None}:
        return targets[min(targets, key=view.table.counts.__getitem__)]
    held = {other.suit for other in view.hand if not other.wild}
    return chance.choice([move for move in plays if move.suit in held] or plays)
