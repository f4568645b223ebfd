"""A person's move, with calls and catches made fair over a network."""

from contextlib import suppress

from bot.rooms.checks import check_open, own_seat
from bot.rooms.events import Happening
from bot.rooms.playing import apply, take_turn
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.waits import Lapse
from cards.events import Drew, Kept, Played, Stopped, Swapped
from cards.moves import CALL, CATCH, IllegalMove, Move
from cards.play import CALL_AT

GRACE = 2.0
"""Seconds after a lapse in which a catch is held, so that a call on its way still counts."""


def move(room: Room, who: Person, step: int, move: Move, moment: Moment) -> Room:
    """Raises `Refusal`, or `IllegalMove` if the rules object."""
    seat = own_seat(room, who)
    if step == room.step - 1 and _was_just_played(room, seat, move):
        return room  # This is the second half of a double tap.
    check_open(room)
    if room.phase == "lobby":
        raise Refusal(Why.NOT_DEALT)
    if move == CALL:
        _check_call_in_time(room, seat)
        return call(room, seat, moment)
    if move == CATCH:
        return _catch(room, seat, step, moment)
    if step != room.step:
        _check_still_a_jump(room, seat, step, move)
    if room.lapse and room.lapse.held is not None:
        return _behind_the_catch(room, room.lapse, seat, move, moment)
    return take_turn(room, seat, move, moment)


def call(room: Room, seat: int, moment: Moment) -> Room:
    lapse, saved = room.lapse, room.catchable == seat
    room = apply(room, seat, CALL, moment)
    if not (lapse and saved):
        return room
    if lapse.held is not None:
        room = room.told(Happening.ESCAPED, seat, by=lapse.held)
    return _go_on(room, lapse, moment)


def land_catch(room: Room, by: int, moment: Moment) -> Room:
    assert room.lapse is not None
    return _go_on(apply(room, by, CATCH, moment), room.lapse, moment)


def _check_call_in_time(room: Room, seat: int) -> None:
    """Someone who has just been caught knows when to call, and needs to hear that it was late."""
    own = (event for event in reversed(room.history) if getattr(event, "seat", None) == seat)
    last = next(own, None)
    if isinstance(last, Drew) and last.why == "caught" and room.table_view().counts[seat] > CALL_AT:
        raise Refusal(Why.CALL_TOO_LATE)


def _check_still_a_jump(room: Room, seat: int, step: int, move: Move) -> None:
    """A jump is judged by the card on top. Any other move from an earlier step plays nothing."""
    round, jumps = room.match and room.match.round, room.options.rules.effects.jumps
    if round and jumps and step >= room.laid_at and move.card in jumps(round, seat):
        return
    plays = (event for event in reversed(room.history) if isinstance(event, Played))
    last = next(plays, None) if step < room.laid_at else None
    if last and last.seat != seat and jumps:
        raise Refusal(Why.BEATEN_TO_IT, seat=last.seat)
    raise Refusal(Why.TABLE_MOVED_ON)


def _catch(room: Room, seat: int, step: int, moment: Moment) -> Room:
    """A catch is for the lapse that its screen showed."""
    if step != room.step:
        raise Refusal(Why.CATCH_TOO_LATE)
    lapse, last = room.lapse, _last_turn(room)
    if lapse and room.catchable is None and last and last.seat != seat:
        return _too_slow(room, last.seat, seat)
    apply(room, seat, CATCH, moment)  # This judges the catch, even one that must wait.
    assert lapse is not None
    if moment.now >= lapse.at + GRACE:
        return land_catch(room, seat if lapse.held is None else lapse.held, moment)
    return room._replace(lapse=lapse._replace(held=seat)) if lapse.held is None else room


def _too_slow(room: Room, lapsed: int, catcher: int) -> Room:
    """A call, or another catch, came first."""
    if lapsed not in room.table_view().called:
        raise Refusal(Why.CAUGHT_ALREADY)
    told = room.told(Happening.ESCAPED, lapsed, by=catcher)
    return room if told.events[-1] in room.events else told


def _behind_the_catch(room: Room, lapse: Lapse, seat: int, move: Move, moment: Moment) -> Room:
    """A move would end the lapse, so it waits. One who moves on without calling is caught now."""
    assert lapse.held is not None
    apply(room, seat, move, moment)
    if lapse.next_move is None:
        room = room._replace(lapse=lapse._replace(next_move=(seat, move)))
    elif lapse.next_move[0] != seat:
        raise Refusal(Why.BEATEN_TO_IT, seat=lapse.next_move[0])
    elif lapse.next_move[1] != move:
        raise Refusal(Why.MOVED_ALREADY)
    if seat == room.catchable or moment.now >= lapse.at + GRACE:
        return land_catch(room, lapse.held, moment)
    return room


def _go_on(room: Room, lapse: Lapse, moment: Moment) -> Room:
    """The lapse is settled, and any move that waited for it is made."""
    room = room._replace(lapse=Lapse(lapse.at))
    if lapse.next_move:
        # The mover may be the one caught, whose new cards change their choices.
        with suppress(IllegalMove):
            return take_turn(room, *lapse.next_move, moment)
    return room


def _was_just_played(room: Room, seat: int, move: Move) -> bool:
    """The same card with another suit, or another seat to swap with, is another move."""
    last = _last_turn(room)
    if not last or (last.seat, last.card, last.named) != (seat, move.card, move.suit):
        return False
    swaps = (event.other for event in reversed(room.history) if isinstance(event, Swapped))
    return move.target is None or move.target == next(swaps, None)


def _last_turn(room: Room) -> Played | None:
    """The latest play, unless someone has drawn, kept or stopped since."""
    for event in reversed(room.history):
        if isinstance(event, Played):
            return event
        if isinstance(event, Kept | Stopped) or (isinstance(event, Drew) and event.why == "turn"):
            break
    return None
