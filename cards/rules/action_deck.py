"""A deck has each action card and each wild twice."""

from cards.card import Card
from cards.rules.rule import HouseRule


def _copies(card: Card) -> int:
    return 1 if card.plain else 2


ACTION_DECK = HouseRule("action-deck", lambda effects, _: effects._replace(copies=_copies))
