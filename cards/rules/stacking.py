"""A draw card may be answered with one at least as strong, which passes the total on."""

from cards.card import Card
from cards.events import Challenged, Drew, Events, Played
from cards.rules.challenge import FOR_A_WRONG_ONE
from cards.rules.rule import HouseRule


def _answers(card: Card, top: Card) -> bool:
    return card.draws >= top.draws


STACKING = HouseRule("stacking", lambda effects, _: effects._replace(answers=_answers))


def is_stack(history: Events, place: int) -> bool:
    """Whether the event at that place in a round's history is a draw for several cards at once."""
    drew, wrong = history[place], 0
    if not (isinstance(drew, Drew) and drew.why == "penalty"):
        return False
    for event in reversed(history[:place]):
        wrong += FOR_A_WRONG_ONE * isinstance(event, Challenged)
        if isinstance(event, Played):
            return drew.count - wrong > event.card.draws
    return False
