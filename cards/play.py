"""Applying a move to a round: a pure function, given a shuffle."""

from dataclasses import replace
from functools import cache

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
    Stopped,
    WentOut,
)
from cards.moves import Foul, IllegalMove, Move
from cards.round import (
    AnswerOrDraw,
    PlayOrKeep,
    PlayOrStop,
    Round,
    Shuffle,
    Wait,
    fitting,
    followers,
    legal_moves,
    plays,
    why_not,
)
from cards.turns import after_play, next_seat

CATCH_PENALTY = 2
CALL_AT = 2

# Most moves make one of these, and finding it again is much quicker than making it.
_played, _drew, _kept, _skipped = cache(Played), cache(Drew), cache(Kept), cache(Skipped)


def apply(round: Round, seat: int, move: Move, shuffle: Shuffle) -> tuple[Round, Events]:
    """Returns the round after `seat` makes `move`, and what happened. Raises `IllegalMove`."""
    if round.out is not None:
        raise IllegalMove(Foul.ROUND_OVER)
    if card := move.card:
        if card not in round.hands[seat] or move not in plays(round, seat, (card,)):
            raise IllegalMove(why_not(round, seat, move))
        return _play(round, seat, move, shuffle)
    if move.kind == "call":
        return _call(round, seat)
    if move.kind == "catch":
        return _catch(round, seat, shuffle)
    if move not in legal_moves(round, seat):
        raise IllegalMove(why_not(round, seat, move))
    if round.catchable is not None:
        round = round._replace(catchable=None)
    if move.kind == "draw":
        return _draw(round, shuffle)
    if move.kind == "stop":
        return _turn_passed(round), (Stopped(seat),)
    if isinstance(round.wait, AnswerOrDraw) and round.wait.challenge:
        return round.wait.challenge.resolve(round, shuffle)
    return _turn_passed(round), (_kept(seat),)


def _call(round: Round, seat: int) -> tuple[Round, Events]:
    if not round.hands[seat]:
        raise IllegalMove(Foul.GONE_OUT)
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
    if round.effects.side(seat) == round.effects.side(by):
        raise IllegalMove(Foul.CATCHING_A_PARTNER)
    round, count, events = give(round, seat, CATCH_PENALTY, shuffle)
    return round._replace(catchable=None), (Caught(seat, by), *events, _drew(seat, count, "caught"))


def _play(round: Round, seat: int, move: Move, shuffle: Shuffle) -> tuple[Round, Events]:
    card, named, hands, effects = move.card, move.suit, round.hands, round.effects
    assert card is not None
    hand = _without(hands[seat], card)
    goes_on = hand or (effects.goes_on and effects.goes_on(round, seat))
    earlier = round.wait.played if isinstance(round.wait, PlayOrStop) else ()
    played = _played(seat, card, named, None if seat == round.turn else round.turn)
    events: Events = (replace(played, after=earlier) if earlier else played,)
    if goes_on and (card.skips or card.reverses):
        turn, direction, skipped = after_play(card, seat, round.direction, hands)
        events += (Reversed(),) if skipped is None else (_skipped(skipped),)
    else:
        turn, direction = next_seat(seat, round.direction, hands), round.direction

    wait: Wait | None = None
    if card.draws and (goes_on or (round.game.last_card_feeds and not effects.goes_on)):
        challenge = effects.challenge_to(round, card) if hand else None
        wait = AnswerOrDraw(round.pending + card.draws, challenge)
    elif effects.may_be_followed and followers(effects, card, hand):
        turn, wait = seat, PlayOrStop((*earlier, card))
    held, order = list(hands), round.order if hand else (*round.order, seat)
    held[seat] = hand
    # Built whole, which is quicker than `_replace`: this is the engine's hottest line.
    round = Round(
        game=round.game,
        effects=effects,
        hands=tuple(held),
        stock=round.stock,
        discards=round.discards + (card,),  # noqa: RUF005 - unpacking would copy the pile twice.
        suit=named or card.suit or round.suit,
        turn=turn,
        direction=direction,
        wait=wait,
        called=round.called if hand else round.called - {seat},
        catchable=seat if len(hand) == 1 and seat not in round.called else None,
        out=None if goes_on else order[0],
        order=order,
        given=round.given,
    )
    for effect in effects.after_play if hand else ():
        round, more = effect(round, seat, move)
        events += more
    if isinstance(wait, AnswerOrDraw) and not (wait.challenge or _can_answer(round)):
        round, penalty = pay(round, shuffle)
        events += penalty
    return round, events if hand else (*events, WentOut(seat))


def _can_answer(round: Round) -> bool:
    answers, top = round.effects.answers, round.top
    if answers is None or round.out is not None:
        return False
    return any(answers(card, top) for card in round.hands[round.turn])


def _draw(round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
    if round.wait:
        return pay(round, shuffle)
    seat, top, suit = round.turn, round.discards[-1], round.suit
    effects, total = round.effects, 0
    events: Events = ()
    while True:
        round, count, reshuffled = give(round, seat, 1, shuffle)
        total, events, hand = total + count, events + reshuffled, round.hands[seat]
        if count and fitting(hand[-1:], hand, top, suit, effects.bars_last_resort):
            return round._replace(wait=PlayOrKeep(hand[-1])), (*events, _drew(seat, total, "turn"))
        if not (count and effects.draws_until_fit):
            return _turn_passed(round), (*events, _drew(seat, total, "turn"))


def pay(round: Round, shuffle: Shuffle) -> tuple[Round, Events]:
    """The seat to move draws the pending total and misses the turn."""
    seat = round.turn
    round, count, events = give(round, seat, round.pending, shuffle)
    return _turn_passed(round), (*events, _drew(seat, count, "penalty"))


def give(round: Round, seat: int, wanted: int, shuffle: Shuffle) -> tuple[Round, int, Events]:
    """Moves up to `wanted` cards from the stock to a hand, and says how many there were."""
    stock, discards, hands = round.stock, round.discards, list(round.hands)
    events: Events = ()
    if len(stock) < wanted and len(discards) > 1:
        stock, discards = stock + shuffle(discards[:-1]), discards[-1:]
        events = (Reshuffled(),)
    cards = stock[:wanted]
    hands[seat] += cards
    round = round._replace(hands=tuple(hands), stock=stock[wanted:], discards=discards)
    if cards and seat in round.called:
        round = round._replace(called=round.called - {seat})
    return round, len(cards), events


def _without(hand: Cards, card: Card) -> Cards:
    # Of twins the newer goes, so that playing a drawn card leaves the hand as it was.
    rest = list(hand)
    del rest[~hand[::-1].index(card)]
    return tuple(rest)


def _turn_passed(round: Round) -> Round:
    return round._replace(turn=next_seat(round.turn, round.direction, round.hands), wait=None)
