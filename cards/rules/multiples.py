"""Several cards of one rank may be played in a turn, if they have no effect."""

from cards.card import Card
from cards.round import Effects
from cards.rules.rule import HouseRule


def _has_no_effect(effects: Effects, card: Card) -> bool:
    return card.plain and not effects.moves_hands(card)


MULTIPLES = HouseRule(
    "multiples", lambda effects, _: effects._replace(may_be_followed=_has_no_effect)
)
