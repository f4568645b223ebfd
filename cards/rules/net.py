"""The daily deal's way to score Ocho: the points left in a hand come off its seat's score.

Nobody chooses it, so it is not among the house rules, and no record names it.
"""

from cards.round import Round
from cards.scoring import by_leftovers, leftovers


def net_points(round: Round) -> tuple[int, ...]:
    won = zip(by_leftovers(round), leftovers(round), strict=True)
    return tuple(gained - left for gained, left in won)
