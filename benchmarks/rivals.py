"""RLCard's `uno-rule-v1` agent, seated at a table of Ocho. Needs the `bench` extra."""

from random import Random

from cards.arena import Contestant
from cards.card import Card, Suit
from cards.moves import Move
from cards.view import SeatView

_TRAITS = {"skip": "skip", "rev": "reverse", "+2": "draw_2", "W": "wild", "W+4": "wild_draw_4"}


def uno_rule_v1() -> Contestant:
    import numpy
    from rlcard import models

    agent = models.load("uno-rule-v1").agents[0]

    def choose(view: SeatView, chance: Random) -> Move:
        # RLCard's players cannot keep a card that fits, so the agent is offered only the plays.
        plays = {_spelt(move.card, move.suit): move for move in view.legal if move.card}
        if len(plays) < 2:
            return next(iter(plays.values()), view.legal[0])
        numpy.random.seed(chance.getrandbits(32))  # The agent uses NumPy's global generator.
        hand = [_spelt(card) for card in view.hand]
        return plays[agent.step({"raw_legal_actions": list(plays), "raw_obs": {"hand": hand}})]

    return Contestant("uno-rule-v1", choose)


def _spelt(card: Card, named: Suit | None = None) -> str:
    """As in "g-draw_2". RLCard gives a colour even to a wild in the hand."""
    return f"{(named or card.suit or 'R').lower()}-{_TRAITS.get(card.rank, card.rank)}"
