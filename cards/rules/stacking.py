"""A draw card may be answered with one at least as strong, which passes the total on."""

from cards.card import Card
from cards.rules.rule import HouseRule


def _answers(card: Card, top: Card) -> bool:
    return card.draws >= top.draws


STACKING = HouseRule("stacking", lambda effects, _: effects._replace(answers=_answers))
