"""A +4 always fits, but it is a bluff if its player held the colour, and may be challenged."""

from typing import NamedTuple

from cards.card import Card
from cards.events import Challenged, Drew, Events
from cards.play import give, pay
from cards.round import AnswerOrDraw, Challenge, Round, Shuffle, holds_suit
from cards.rules.rule import HouseRule

FOR_A_WRONG_ONE = 2


class _Played(NamedTuple):
    player: int
    bluff: bool

    def resolve(self, round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
        told = Challenged(round.turn, self.player, self.bluff)
        if not self.bluff:
            longer = AnswerOrDraw(round.pending + FOR_A_WRONG_ONE)
            round, events = pay(round._replace(wait=longer), shuffle)
            return round, (told, *events)
        round, count, events = give(round, self.player, round.pending, shuffle)
        return round._replace(wait=None), (told, *events, Drew(self.player, count, "bluff"))


def _challenge_to(round: Round, card: Card) -> Challenge | None:
    if not card.last_resort or round.pending:
        return None
    return _Played(round.turn, holds_suit(round.hands[round.turn], round.suit))


CHALLENGE = HouseRule(
    "challenge",
    lambda effects, _: effects._replace(bars_last_resort=False, challenge_to=_challenge_to),
    games=("ocho",),
)
