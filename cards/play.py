"""Applying a move to a round: a pure function, given a shuffle."""

from collections.abc import Callable

from cards.card import Card, Cards, Suit
from cards.events import (
    Called,
    Caught,
    Drew,
    Events,
    Kept,
    Played,
    Reshuffled,
    Reversed,
    Skipped,
    WentOut,
)
from cards.moves import Foul, IllegalMove, Move
from cards.round import AnswerOrDraw, PlayOrKeep, Round, fitting, legal_moves, why_not
from cards.turns import after_play, next_seat

Shuffle = Callable[[Cards], Cards]
"""Given the discards, oldest first, returns the new draw pile, next card first."""

CATCH_PENALTY = 2
CALL_AT = 2


def apply(round: Round, seat: int, move: Move, shuffle: Shuffle) -> tuple[Round, Events]:
    """The round after `seat` makes `move`, and what happened. Raises `IllegalMove`."""
    if round.out is not None:
        raise IllegalMove(Foul.ROUND_OVER)
    if move.kind == "call":
        return _call(round, seat)
    if move.kind == "catch":
        return _catch(round, seat, shuffle)
    if seat != round.turn:
        raise IllegalMove(Foul.NOT_YOUR_TURN)
    if move not in legal_moves(round, seat):
        raise IllegalMove(why_not(round, move))
    if move.card is not None:
        return _play(round, move.card, move.suit, shuffle)
    if move.kind == "draw":
        return _draw(round, shuffle)
    return round._replace(turn=_next_seat(round), wait=None, catchable=None), (Kept(seat),)


def _call(round: Round, seat: int) -> tuple[Round, Events]:
    if len(round.hands[seat]) > CALL_AT:
        raise IllegalMove(Foul.TOO_MANY_TO_CALL)
    if seat in round.called:
        return round, ()
    catchable = None if round.catchable == seat else round.catchable
    return round._replace(called=round.called | {seat}, catchable=catchable), (Called(seat),)


def _catch(round: Round, by: int, shuffle: Shuffle) -> tuple[Round, Events]:
    seat = round.catchable
    if seat is None:
        raise IllegalMove(Foul.NOBODY_TO_CATCH)
    if seat == by:
        raise IllegalMove(Foul.CATCHING_YOURSELF)
    round, count, events = _give(round, seat, CATCH_PENALTY, shuffle)
    return round._replace(catchable=None), (Caught(seat, by), *events, Drew(seat, count, "caught"))


def _play(round: Round, card: Card, named: Suit | None, shuffle: Shuffle) -> tuple[Round, Events]:
    seat, hands = round.turn, round.hands
    hand = _without(hands[seat], card)
    events: Events = (Played(seat, card, named),)
    turn, direction = _next_seat(round), round.direction
    if hand and (card.skips or card.reverses):
        turn, direction, skipped = after_play(card, seat, direction, len(hands))
        events += (Reversed(),) if skipped is None else (Skipped(skipped),)

    feeds = card.draws and (hand or round.rules.game.last_card_feeds)
    # Built whole, which is quicker than _replace: this is the engine's hottest line.
    round = Round(
        rules=round.rules,
        hands=(*hands[:seat], hand, *hands[seat + 1 :]),
        stock=round.stock,
        discards=(*round.discards, card),
        suit=named or card.suit or round.suit,
        turn=turn,
        direction=direction,
        wait=AnswerOrDraw(round.pending + card.draws) if feeds else None,
        called=round.called,
        catchable=seat if len(hand) == 1 and seat not in round.called else None,
        out=None if hand else seat,
    )
    if feeds and not _can_answer(round):
        round, penalty = _pay(round, shuffle)
        events += penalty
    return round, events if hand else (*events, WentOut(seat))


def _can_answer(round: Round) -> bool:
    answers, top = round.rules.effects.answers, round.top
    return round.out is None and any(answers(card, top) for card in round.hands[round.turn])


def _draw(round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
    if round.catchable is not None:
        round = round._replace(catchable=None)
    if round.pending:
        return _pay(round, shuffle)
    seat = round.turn
    round, count, events = _give(round, seat, 1, shuffle)
    events += (Drew(seat, count, "turn"),)
    hand = round.hands[seat]
    if count and fitting(hand[-1:], hand, round.top, round.suit):
        return round._replace(wait=PlayOrKeep(hand[-1])), events
    return round._replace(turn=_next_seat(round)), events


def _pay(round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
    """The seat to move draws the pending total and misses the turn."""
    seat = round.turn
    round, count, events = _give(round, seat, round.pending, shuffle)
    round = round._replace(wait=None, turn=_next_seat(round))
    return round, (*events, Drew(seat, count, "penalty"))


def _give(round: Round, seat: int, wanted: int, shuffle: Shuffle) -> tuple[Round, int, Events]:
    """Moves up to `wanted` cards from the stock to a hand, and says how many there were."""
    stock, discards, hands = round.stock, round.discards, round.hands
    events: Events = ()
    if len(stock) < wanted and len(discards) > 1:
        stock, discards = stock + shuffle(discards[:-1]), discards[-1:]
        events = (Reshuffled(),)
    cards = stock[:wanted]
    hands = (*hands[:seat], hands[seat] + cards, *hands[seat + 1 :])
    round = round._replace(hands=hands, stock=stock[wanted:], discards=discards)
    if cards and seat in round.called:
        round = round._replace(called=round.called - {seat})
    return round, len(cards), events


def _without(hand: Cards, card: Card) -> Cards:
    # Of twins the newer goes, so that playing a drawn card leaves the hand as it was.
    place = len(hand) - 1 - hand[::-1].index(card)
    return hand[:place] + hand[place + 1 :]


def _next_seat(round: Round) -> int:
    return next_seat(round.turn, round.direction, len(round.hands))
