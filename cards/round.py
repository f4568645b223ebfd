"""A round as an immutable value, and the moves that are legal in it. Seats count from 0."""

from functools import cache
from typing import NamedTuple

from cards.card import Card, Cards, Suit
from cards.games import FREE_DRAW, Game, Rules
from cards.moves import DRAW, KEEP, Foul, Move


class Round(NamedTuple):
    rules: Rules
    hands: tuple[Cards, ...]
    """Each in the order received, so the newest cards are last."""
    stock: Cards
    """Next card first."""
    discards: Cards
    """Top card last."""
    suit: Suit
    turn: int
    direction: int = 1
    pending: int = 0
    """The stacked total that the seat to move must answer or draw."""
    drawn: Card | None = None
    """The card just drawn, while its holder chooses to play or keep it."""
    called: frozenset[int] = frozenset()
    catchable: int | None = None
    out: int | None = None

    @property
    def top(self) -> Card:
        return self.discards[-1]


def answers(card: Card, top: Card) -> bool:
    """Whether `card` may be stacked on the draw card `top`."""
    return card.draws >= top.draws


def fitting(cards: Cards, hand: Cards, top: Card, suit: Suit) -> list[Card]:
    """Those of `cards` that the holder of `hand` may put on the pile."""
    fits = []
    for card in cards:
        if card.suit == suit or card.rank == top.rank or card.wild:
            if card.last_resort and _holds(hand, suit):
                continue
            fits.append(card)
    return fits


def _holds(hand: Cards, suit: Suit) -> bool:
    return any(card.suit == suit for card in hand)


@cache
def _plays(game: Game) -> dict[Card, tuple[Move, ...]]:
    return {
        card: tuple(Move("play", card, suit) for suit in (game.suits if card.wild else (None,)))
        for card in game.deck
    }


def legal_moves(round: Round) -> list[Move]:
    """Every distinct play, draw and keep open to the seat to move."""
    if round.out is not None:
        return []
    hand, top = round.hands[round.turn], round.discards[-1]
    otherwise: Move | None = DRAW
    if round.drawn is not None:
        playable, otherwise = [round.drawn], KEEP
    elif round.pending:
        playable = [card for card in hand if answers(card, top)]
    else:
        playable = fitting(hand, hand, top, round.suit)
        if not playable:
            return [DRAW]
        if not _may_draw_freely(round):
            otherwise = None

    if len(hand) == 1:
        moves = [Move("play", card) for card in playable]
    else:
        moves, plays = [], _plays(round.rules.game)
        for card in playable:
            if plays[card][0] not in moves:  # Twins are one move.
                moves += plays[card]
    if otherwise is not None:
        moves.append(otherwise)
    return moves


def _may_draw_freely(round: Round) -> bool:
    return FREE_DRAW in round.rules.house_rules and bool(round.stock or len(round.discards) > 1)


def why_not(round: Round, move: Move) -> Foul:
    """Explains a play, draw or keep that `legal_moves` does not list."""
    hand, card = round.hands[round.turn], move.card
    if move == KEEP:
        return Foul.NOTHING_TO_KEEP
    if move == DRAW:
        return Foul.ALREADY_DREW if round.drawn else Foul.MUST_PLAY
    if card is None or card not in hand:
        return Foul.NOT_IN_HAND
    if any(legal.card is card for legal in legal_moves(round)):
        return Foul.NAME_A_SUIT if card.wild and len(hand) > 1 else Foul.NAMES_NO_SUIT
    if round.drawn:
        return Foul.ONLY_THE_DRAWN_CARD
    if round.pending:
        return Foul.MUST_ANSWER
    return Foul.HOLDS_THE_SUIT if card.last_resort else Foul.DOES_NOT_FIT


def points(round: Round) -> tuple[int, ...]:
    """What each seat scores for a round that is over."""
    leftovers = [sum(card.points for card in hand) for hand in round.hands]
    if round.rules.game.winner_collects:
        return tuple(sum(leftovers) if seat == round.out else 0 for seat in range(len(leftovers)))
    return tuple(leftovers)
