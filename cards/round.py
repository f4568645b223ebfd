"""A round as an immutable value, and the moves that are legal in it. Seats count from 0."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from cards.card import Card, Cards, Suit
from cards.events import Events
from cards.games import GAMES, Game
from cards.moves import CHALLENGE, DRAW, KEEP, STOP, Foul, Move

Shuffle = Callable[[Cards], Cards]
"""A shuffle takes the discards, oldest first, and returns the new draw pile, next card first."""


class Challenge(Protocol):
    def resolve(self, round: "Round", shuffle: Shuffle) -> tuple["Round", Events]:
        """The seat to move has challenged the top card."""


class PlayOrKeep(NamedTuple):
    """The seat to move has drawn a card that fits."""

    card: Card


class AnswerOrDraw(NamedTuple):
    """The seat to move must stack a draw card, or take the total."""

    total: int
    challenge: Challenge | None = None
    """What challenging the card would do, if that is open too. It is in no view."""


class PlayOrStop(NamedTuple):
    """The seat to move has played these cards, and holds another of their rank."""

    played: Cards


Wait = PlayOrKeep | AnswerOrDraw | PlayOrStop


class Effects(NamedTuple):
    """The points at which a house rule can change a game. The defaults are the published games.

    They are declared beside `Round` because a round holds them, and some of them take a round.
    """

    hand_size: int = 7
    max_seats: int | None = None
    """None leaves the game's own limit."""
    draws_until_fit: bool = False
    may_keep: bool = True
    bars_last_resort: bool = True
    answers: Callable[[Card, Card], bool] | None = None
    """Whether `card` may be stacked on the draw card `top`."""
    may_draw_freely: Callable[["Round"], bool] | None = None
    """Whether the seat to move may draw although a card fits."""
    jumps: Callable[["Round", int], list[Card]] | None = None
    """The cards that a seat may play although it is not to move."""
    names_a_seat: Callable[[Card], bool] | None = None
    """Whether a card names another seat when it is played."""
    challenge_to: Callable[["Round", Card], Challenge | None] = lambda round, card: None
    """What challenging a draw card would do, if the seat to move played it now."""
    after_play: tuple[Callable[["Round", int, Move], tuple["Round", Events]], ...] = ()
    """What else a seat's play does, unless it was their last card."""
    moves_hands: Callable[[Card], bool] = lambda card: False
    """Whether `after_play` swaps or passes hands for a card. House players plan by it."""
    may_be_followed: Callable[["Effects", Card], bool] | None = None
    """Whether another card of its rank may follow a card in the same turn."""
    copies: Callable[[Card], int] = lambda card: 1
    """How many a deck has of a card, for each that the game's own deck has."""
    teams: int = 0
    """With none, each seat is a side of its own."""
    goes_on: Callable[["Round", int], bool] | None = None
    """Whether the round goes on if a seat goes out. If this is set, a round's last card is idle."""
    score: Callable[["Round"], tuple[int, ...]] | None = None
    """Each seat's points for a round that is over. None scores the leftovers as the game does."""

    def side(self, seat: int) -> int:
        return seat % self.teams if self.teams else seat

    def partners(self, seat: int, seats: int) -> list[int]:
        return [n for n in range(seats) if n != seat and self.side(n) == self.side(seat)]


class Round(NamedTuple):
    game: Game
    effects: Effects
    hands: tuple[Cards, ...]
    """Each hand is in the order received, so the newest cards are last."""
    stock: Cards
    """The next card to be drawn comes first."""
    discards: Cards
    """The top card comes last."""
    suit: Suit
    turn: int
    direction: int = 1
    wait: Wait | None = None
    """The choice that the seat to move has in place of an ordinary turn."""
    called: frozenset[int] = frozenset()
    catchable: int | None = None
    out: int | None = None
    """None until the round is over, and then the first seat that went out."""
    order: tuple[int, ...] = ()
    """The seats that have gone out, first to last."""
    given: tuple[tuple[Cards, ...], ...] = ()
    """Each time that hands have moved, this records what each seat gave away."""

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def pending(self) -> int:
        return self.wait.total if isinstance(self.wait, AnswerOrDraw) else 0

    @property
    def drawn(self) -> Card | None:
        return self.wait.card if isinstance(self.wait, PlayOrKeep) else None


def fitting(cards: Cards, hand: Cards, top: Card, suit: Suit, barring: bool = True) -> list[Card]:
    """Returns those of `cards` that the holder of `hand` may put on the pile."""
    fits, rank = [], top.rank
    for card in cards:
        if card.suit == suit or card.rank == rank or card.wild:
            if card.last_resort and barring and holds_suit(hand, suit):
                continue
            fits.append(card)
    return fits


def followers(effects: Effects, card: Card, hand: Cards) -> list[Card]:
    """Returns the cards of a hand that may follow `card` in the same turn."""
    may = effects.may_be_followed and effects.may_be_followed(effects, card)
    return [each for each in hand if each.rank == card.rank] if may else []


def holds_suit(hand: Cards, suit: Suit) -> bool:
    return any(card.suit == suit for card in hand)


_USUAL_PLAYS = {
    card: tuple(Move("play", card, suit) for suit in (game.suits if card.wild else (None,)))
    for game in GAMES.values()
    for card in game.deck
}


def legal_moves(round: Round, seat: int) -> list[Move]:
    """Lists every distinct move that is open to a seat now, but for the call and the catch."""
    if round.out is not None:
        return []
    moves, wait = plays(round, seat, round.hands[seat]), round.wait
    if seat != round.turn:
        return moves
    if wait is None:
        freely = round.effects.may_draw_freely
        if not moves or (freely and freely(round)):
            moves.append(DRAW)
    elif isinstance(wait, AnswerOrDraw):
        moves += (DRAW, CHALLENGE) if wait.challenge else (DRAW,)
    elif isinstance(wait, PlayOrStop):
        moves.append(STOP)
    elif round.effects.may_keep:
        moves.append(KEEP)
    return moves


def plays(round: Round, seat: int, cards: Cards) -> list[Move]:
    """Lists the distinct plays that a seat may make with `cards`, which it must hold."""
    hand, top, wait, effects = round.hands[seat], round.discards[-1], round.wait, round.effects
    if seat != round.turn:
        jumps = effects.jumps(round, seat) if effects.jumps else ()
        playable = [card for card in jumps if card in cards]
    elif wait is None:
        playable = fitting(cards, hand, top, round.suit, effects.bars_last_resort)
    elif isinstance(wait, PlayOrKeep):
        playable = [wait.card] if wait.card in cards else []
    elif isinstance(wait, PlayOrStop):
        playable = [card for card in cards if card.rank == top.rank]
    else:
        playable = [card for card in cards if effects.answers and effects.answers(card, top)]
    if playable and len(hand) == 1:  # A last card names no seat, and a suit only if play goes on.
        goes_on = effects.goes_on and effects.goes_on(round, seat)
        return list(_USUAL_PLAYS[hand[0]]) if goes_on else [Move("play", hand[0])]
    moves: list[Move] = []
    names_a_seat = effects.names_a_seat
    for card in playable:
        if names_a_seat and names_a_seat(card):
            ways = _naming_seats(card, seat, round.hands)
        else:
            ways = _USUAL_PLAYS[card]
        if not moves or ways[0] not in moves:  # Twins make one move.
            moves += ways
    return moves


def _naming_seats(card: Card, seat: int, hands: tuple[Cards, ...]) -> tuple[Move, ...]:
    others = (other for other, hand in enumerate(hands) if hand and other != seat)
    return tuple(Move("play", card, target=other) for other in others)


def why_not(round: Round, seat: int, move: Move) -> Foul:
    """Explains a move that `legal_moves` does not list."""
    card, legal = move.card, legal_moves(round, seat)
    if alike := next((each for each in legal if card and each.card is card), None):
        if alike.target is not None or move.target is not None:
            return Foul.NAMES_NO_SEAT if alike.target is None else Foul.NAME_A_SEAT
        return Foul.NAME_A_SUIT if alike.suit else Foul.NAMES_NO_SUIT
    if seat != round.turn:
        return Foul.NOT_YOUR_TURN
    if move == CHALLENGE:
        return Foul.NOTHING_TO_CHALLENGE
    if move == STOP:
        return Foul.NOTHING_TO_STOP
    if isinstance(round.wait, PlayOrStop) and card in (None, *round.hands[seat]):
        return Foul.ONLY_THAT_RANK
    if move == KEEP:
        return Foul.MUST_PLAY_DRAWN if round.drawn else Foul.NOTHING_TO_KEEP
    if move == DRAW:
        return Foul.ALREADY_DREW if round.drawn else Foul.MUST_PLAY
    if card is None or card not in round.hands[seat]:
        return Foul.NOT_IN_HAND
    if round.drawn:
        return Foul.ONLY_THE_DRAWN_CARD
    if round.pending:
        return Foul.MUST_ANSWER
    return Foul.HOLDS_THE_SUIT if card.last_resort else Foul.DOES_NOT_FIT
