"""A player may draw although a card fits, provided that there is a card to draw."""

from cards.round import Round
from cards.rules.rule import HouseRule


def _may_draw(round: Round) -> bool:
    return bool(round.stock) or len(round.discards) > 1


FREE_DRAW = HouseRule("free-draw", lambda effects, _: effects._replace(may_draw_freely=_may_draw))
