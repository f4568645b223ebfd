"""Everything left to chance: the first lead and the deal."""

from random import Random
from typing import NamedTuple

from cards.card import Card, Cards
from cards.chance import shuffled
from cards.games import Game
from cards.rules import Rules

Cut = tuple[dict[int, Card], ...]
"""A cut has each seat's card, once for all seats and again for each tie."""


class Deal(NamedTuple):
    leader: int
    hands: tuple[Cards, ...]
    top: Card
    stock: Cards


def first_lead(game: Game, seats: int, chance: Random) -> tuple[int, Cut]:
    """Returns who leads the first round, and the cut that decided it, if the game has one."""
    if not game.cut_ranks:
        return int(chance.random() * seats), ()
    cut: Cut = ()
    tied = list(range(seats))
    while len(tied) > 1:
        cards = dict(zip(tied, shuffled(game.deck, chance), strict=False))
        highest = max((card.rank for card in cards.values()), key=game.cut_ranks.index)
        tied = [seat for seat, card in cards.items() if card.rank == highest]
        cut += (cards,)
    return tied[0], cut


def deal(rules: Rules, seats: int, leader: int, chance: Random) -> Deal:
    size = rules.effects.hand_size
    dealt = seats * size
    while True:
        deck = shuffled(rules.deck(seats), chance)
        rest = deck[dealt:]
        # As few as ten cards are left, which may all be action cards: then deal again.
        for place, top in enumerate(rest):
            if top.plain:
                hands = tuple(deck[start : start + size] for start in range(0, dealt, size))
                return Deal(leader, hands, top, rest[place + 1 :] + rest[:place])
