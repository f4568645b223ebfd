"""What happens by itself, and when. A room that has not ended always has a next deadline."""

import math
from typing import Literal, NamedTuple

from bot.rooms import house, moves, playing
from bot.rooms.events import Happening
from bot.rooms.presence import lapse_vote, suspend
from bot.rooms.room import Moment, Room
from cards.moves import DRAW, Move
from cards.round import legal_moves

HOUSE_JUMP = 2.0
AMONG_JUMPERS = 2.2
"""The house's pace where people may jump in. It is the same whether or not anyone could."""
HOUSE_CATCH = 3.0
AFTER_ONE_CARD = 3.5
IDLE_MATCH = 10 * 60
PAUSE_KEPT = 60 * 24 * 3600
JITTER = 2.0
HOST_AFTER_OUTAGE = 30.0
EXTRA_TIME = 5 * 60


class Deadline(NamedTuple):
    at: float
    kind: Literal["catch", "cut", "house", "turn", "deal", "idle", "expiry", "host", "vote", "jump"]


def next_deadline(room: Room) -> Deadline | None:
    if room.ended:
        return None
    if room.paused:
        return Deadline(room.since + PAUSE_KEPT, "expiry")
    if room.host_wait and not room.host_wait.over:
        return Deadline(room.host_wait.until, "host")
    if room.phase == "lobby":
        return Deadline(room.since + room.options.timing.idle_lobby, "idle")
    deadline = _in_the_match(room)
    return min(deadline, Deadline(room.vote.until, "vote")) if room.vote else deadline


def _in_the_match(room: Room) -> Deadline:
    if room.showing_cut:
        return Deadline(room.since + room.options.timing.cut_shown, "cut")
    if house.plays_alone(room):
        return Deadline(room.since, "house")
    if room.lapse and room.lapse.held is not None:
        return Deadline(room.lapse.at + moves.GRACE, "catch")
    if room.lapse and _spotter(room) is not None:
        return Deadline(room.lapse.at + HOUSE_CATCH, "catch")
    if room.house_jump:
        wait = AFTER_ONE_CARD - 0.1 if room.lapse else HOUSE_JUMP
        return Deadline(room.since + wait, "jump")
    return main_deadline(room)


def main_deadline(room: Room) -> Deadline:
    """The end of this turn, or of the wait between rounds. Screens show this one."""
    if room.turn is None:
        if room.last_round:  # The match waits only to hear whether everyone agrees to end it.
            return Deadline(room.vote.until if room.vote else room.since, "deal")
        if room.vote and room.vote.motion == "finish":  # A deal would change what it is about.
            return Deadline(room.vote.until, "vote")
        timed = room.kind.deals_by_itself and room.options.turn_time
        if timed and room.options.length.kind != "open":
            return Deadline(room.since + room.options.timing.between_rounds, "deal")
    elif not room.seats[room.turn].attended:
        return Deadline(room.since + _house_pace(room), "house")
    elif room.options.turn_time and len(room.people) > 1:
        return Deadline(room.since + room.options.turn_time, "turn")
    return Deadline(room.since + IDLE_MATCH, "idle")


def forced_draw_at(room: Room) -> float | None:
    """Returns when the draw is made for someone who has asked for that, if they can only draw.

    It waits as long as the house does after a last card, so that nobody loses a catch by it.
    """
    if not room.live or room.turn is None or not room.seats[room.turn].attended:
        return None
    assert room.match is not None and room.match.round is not None
    forced = tuple(legal_moves(room.match.round, room.turn)) == (DRAW,)
    held = room.lapse and room.lapse.held is not None
    return room.since + AFTER_ONE_CARD if forced and not held else None


def _house_pace(room: Room) -> float:
    if room.lapse:
        return AFTER_ONE_CARD
    fresh_card = room.laid_at == room.step and room.options.rules.effects.jumps is not None
    return AMONG_JUMPERS if fresh_card or room.house_jump else room.options.timing.house_move


def pass_deadline(room: Room, moment: Moment, thought: Move | None = None) -> Room:
    """Does what is due, if anything. `thought` is a move that `hard` has worked out already."""
    deadline = next_deadline(room)
    if deadline is None or moment.now < deadline.at:
        return room
    match deadline.kind:
        case "catch":
            return _land_waiting_catch(room, moment)
        case "cut":
            return room._replace(showing_cut=False)
        case "house":
            return house.play_out(house.take_turn(room, moment, thought), moment)
        case "jump":
            return house.jump_in(room, moment)
        case "turn":
            return house.time_out(room, moment)
        case "deal":
            return playing.deal_next(room, moment)
        case "idle":
            return suspend(room, moment)
        case "expiry":
            return playing.end(room.told(Happening.EXPIRED), moment)
        case "host":
            return room._replace(host_wait=room.host_wait and room.host_wait._replace(over=True))
        case "vote":
            return lapse_vote(room)


def give_back_time(room: Room, moment: Moment, unheard: float = math.inf) -> Room:
    """Gives back the seconds in which players could not be heard, and some more.

    A short wait starts again. A day-long turn does not, or a daily restart would make it endless.
    """
    if not room.live:
        return room
    # The jitter keeps a thousand rooms from waking in the same instant.
    since = min(room.since + unheard + EXTRA_TIME, moment.now + moment.chance.uniform(0, JITTER))
    if room.host_wait and not room.host_wait.over:
        until = max(room.host_wait.until, moment.now + HOST_AFTER_OUTAGE)
        room = room._replace(host_wait=room.host_wait._replace(until=until))
    return room._replace(since=since, lapse=room.lapse and room.lapse._replace(at=since))


def _spotter(room: Room) -> int | None:
    """Seats may have changed hands since the lapse was noticed."""
    if room.lapse is None or room.lapse.spotter is None or room.catchable is None:
        return None
    return room.lapse.spotter if playing.house_may_catch(room, room.catchable) else None


def _land_waiting_catch(room: Room, moment: Moment) -> Room:
    assert room.lapse is not None
    by = room.lapse.spotter if room.lapse.held is None else room.lapse.held
    assert by is not None
    return moves.land_catch(room, by, moment)
