"""Applying a move to a round: a pure function, given a shuffle."""

from cards.card import Card, Cards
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
from cards.round import AnswerOrDraw, PlayOrKeep, Round, Shuffle, fitting, legal_moves, why_not
from cards.turns import after_play, next_seat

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
    if move not in legal_moves(round, seat):
        raise IllegalMove(why_not(round, seat, move))
    if move.card is not None:
        return _play(round, seat, move, shuffle)
    if round.catchable is not None:
        round = round._replace(catchable=None)
    if move.kind == "draw":
        return _draw(round, shuffle)
    if isinstance(round.wait, AnswerOrDraw) and round.wait.challenge:
        return round.wait.challenge.settle(round, shuffle)
    return round._replace(turn=_next_seat(round), wait=None), (Kept(seat),)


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
    round, count, events = give(round, seat, CATCH_PENALTY, shuffle)
    return round._replace(catchable=None), (Caught(seat, by), *events, Drew(seat, count, "caught"))


def _play(round: Round, seat: int, move: Move, shuffle: Shuffle) -> tuple[Round, Events]:
    card, named, hands, effects = move.card, move.suit, round.hands, round.rules.effects
    assert card is not None
    hand = _without(hands[seat], card)
    events: Events = (Played(seat, card, named, jumped=seat != round.turn),)
    turn, direction = next_seat(seat, round.direction, len(hands)), round.direction
    if hand and (card.skips or card.reverses):
        turn, direction, skipped = after_play(card, seat, direction, len(hands))
        events += (Reversed(),) if skipped is None else (Skipped(skipped),)

    wait = None
    if card.draws and (hand or round.rules.game.last_card_feeds):
        challenge = effects.challenge_to(round, card) if hand else None
        wait = AnswerOrDraw(round.pending + card.draws, challenge)
    # Built whole, which is quicker than _replace: this is the engine's hottest line.
    round = Round(
        rules=round.rules,
        hands=(*hands[:seat], hand, *hands[seat + 1 :]),
        stock=round.stock,
        discards=(*round.discards, card),
        suit=named or card.suit or round.suit,
        turn=turn,
        direction=direction,
        wait=wait,
        called=round.called,
        catchable=seat if len(hand) == 1 and seat not in round.called else None,
        out=None if hand else seat,
        given=round.given,
    )
    for effect in effects.after_play if hand else ():
        round, more = effect(round, seat, move)
        events += more
    if wait and not (wait.challenge or _can_answer(round)):
        round, penalty = pay(round, shuffle)
        events += penalty
    return round, events if hand else (*events, WentOut(seat))


def _can_answer(round: Round) -> bool:
    answers, top = round.rules.effects.answers, round.top
    return round.out is None and any(answers(card, top) for card in round.hands[round.turn])


def _draw(round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
    if round.pending:
        return pay(round, shuffle)
    seat, effects, total = round.turn, round.rules.effects, 0
    events: Events = ()
    while True:
        round, count, reshuffled = give(round, seat, 1, shuffle)
        total, events, hand = total + count, events + reshuffled, round.hands[seat]
        barring = effects.bars_last_resort
        if count and fitting(hand[-1:], hand, round.top, round.suit, barring=barring):
            return round._replace(wait=PlayOrKeep(hand[-1])), (*events, Drew(seat, total, "turn"))
        if not (count and effects.draws_until_fit):
            return round._replace(turn=_next_seat(round)), (*events, Drew(seat, total, "turn"))


def pay(round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
    """The seat to move draws the pending total and misses the turn."""
    seat = round.turn
    round, count, events = give(round, seat, round.pending, shuffle)
    round = round._replace(wait=None, turn=_next_seat(round))
    return round, (*events, Drew(seat, count, "penalty"))


def give(round: Round, seat: int, wanted: int, shuffle: Shuffle) -> tuple[Round, int, Events]:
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
