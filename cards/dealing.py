"""Everything left to chance: the first lead, the deal and reshuffles."""

from random import Random
from typing import NamedTuple

from cards.card import Card, Cards
from cards.games import HAND_SIZE, Game

Cut = tuple[dict[int, Card], ...]
"""Each seat's card, once for all and again for each tie."""


class Deal(NamedTuple):
    leader: int
    hands: tuple[Cards, ...]
    top: Card
    stock: Cards


def shuffled(cards: Cards, chance: Random) -> Cards:
    return tuple(chance.sample(cards, len(cards)))


def first_lead(game: Game, seats: int, chance: Random) -> tuple[int, Cut]:
    """Who leads the first round, and the cut that decided it, if the game has one."""
    if not game.cut_ranks:
        return chance.randrange(seats), ()
    cut: Cut = ()
    tied = list(range(seats))
    while len(tied) > 1:
        cards = dict(zip(tied, chance.sample(game.deck, len(tied)), strict=True))
        highest = max((card.rank for card in cards.values()), key=game.cut_ranks.index)
        tied = [seat for seat, card in cards.items() if card.rank == highest]
        cut += (cards,)
    return tied[0], cut


def deal(game: Game, seats: int, leader: int, chance: Random) -> Deal:
    dealt = seats * HAND_SIZE
    while True:
        deck = shuffled(game.deck, chance)
        rest = deck[dealt:]
        # Six hands leave ten cards, which may all be action cards: then deal again.
        for place, top in enumerate(rest):
            if top.plain:
                hands = tuple(
                    deck[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)
                )
                return Deal(leader, hands, top, rest[place + 1 :] + rest[:place])
