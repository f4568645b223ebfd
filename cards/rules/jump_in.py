"""Any seat may play the top card's twin out of turn, and play goes on from there."""

from cards.card import Card
from cards.round import Round
from cards.rules.rule import HouseRule

_SAME_COLOUR = {"D": "H", "H": "D", "C": "S", "S": "C"}


def is_twin(card: Card, top: Card) -> bool:
    if card.wild or card.rank != top.rank:
        return False
    return card.suit == top.suit or _SAME_COLOUR.get(card.suit or "") == top.suit


def _twins(round: Round, seat: int) -> list[Card]:
    if round.wait and not round.pending:  # The seat to move is in the middle of its turn.
        return []
    return [card for card in round.hands[seat] if is_twin(card, round.top)]


JUMP_IN = HouseRule("jump-in", lambda effects, _: effects._replace(jumps=_twins))
