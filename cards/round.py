"""A round as an immutable value, and the moves that are legal in it. Seats count from 0."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cards.card import Card, Cards, Suit
from cards.games import Game
from cards.moves import DRAW, KEEP, Foul, Move

if TYPE_CHECKING:
    from cards.rules import Rules


class PlayOrKeep(NamedTuple):
    """The seat to move has drawn a card that fits."""

    card: Card


class AnswerOrDraw(NamedTuple):
    """The seat to move must stack a draw card, or take the total."""

    total: int


Wait = PlayOrKeep | AnswerOrDraw


class Round(NamedTuple):
    rules: "Rules"
    hands: tuple[Cards, ...]
    """Each in the order received, so the newest cards are last."""
    stock: Cards
    """Next card first."""
    discards: Cards
    """Top card last."""
    suit: Suit
    turn: int
    direction: int = 1
    wait: Wait | None = None
    """The choice that the seat to move has in place of an ordinary turn."""
    called: frozenset[int] = frozenset()
    catchable: int | None = None
    out: int | None = None

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def pending(self) -> int:
        return self.wait.total if isinstance(self.wait, AnswerOrDraw) else 0

    @property
    def drawn(self) -> Card | None:
        return self.wait.card if isinstance(self.wait, PlayOrKeep) else None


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


def legal_moves(round: Round, seat: int) -> list[Move]:
    """Every distinct play, draw and keep that is open to a seat now."""
    if round.out is not None or seat != round.turn:
        return []
    hand, top, effects = round.hands[seat], round.discards[-1], round.rules.effects
    otherwise: Move | None = DRAW
    if round.wait is None:
        playable = fitting(hand, hand, top, round.suit)
        if not playable:
            return [DRAW]
        if not effects.may_draw_freely(round):
            otherwise = None
    elif isinstance(round.wait, PlayOrKeep):
        playable, otherwise = [round.wait.card], KEEP
    else:
        playable = [card for card in hand if effects.answers(card, top)]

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


def why_not(round: Round, move: Move) -> Foul:
    """Explains a play, draw or keep that `legal_moves` does not list."""
    hand, card = round.hands[round.turn], move.card
    if move == KEEP:
        return Foul.NOTHING_TO_KEEP
    if move == DRAW:
        return Foul.ALREADY_DREW if round.drawn else Foul.MUST_PLAY
    if card is None or card not in hand:
        return Foul.NOT_IN_HAND
    if any(legal.card is card for legal in legal_moves(round, round.turn)):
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
