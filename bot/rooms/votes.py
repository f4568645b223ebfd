"""A table runs itself: it pauses, finishes or removes someone by a majority of those present."""

from bot.rooms import leaving, playing
from bot.rooms.checks import check_open, check_run_by_players, own_seat
from bot.rooms.events import Happening
from bot.rooms.presence import suspend
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.waits import VOTE_LASTS, Motion, Vote

PEOPLE_TO_REMOVE = 3


def propose(room: Room, who: Person, motion: Motion, person_id: int | None, moment: Moment) -> Room:
    """Proposing what is already being voted on agrees to it."""
    check_open(room)
    seat = own_seat(room, who)
    daily = room.options.daily
    if not (daily and motion == "finish" and moment.now >= daily.ends):
        check_run_by_players(room)  # An earlier day's deal can be given up.
    if room.phase == "lobby":
        raise Refusal(Why.NOT_DEALT)
    target = None if person_id is None else _removable(room, seat, person_id)
    if room.vote and (room.vote.motion, room.vote.target) != (motion, target):
        raise Refusal(Why.VOTE_UNDER_WAY)
    # In a match of long turns, people are not there to vote within a minute.
    lasts = max(VOTE_LASTS, room.options.turn_time or 0)
    vote = room.vote or Vote(motion, seat, frozenset(), moment.now + lasts, target)
    return _counted(room, vote._replace(ayes=vote.ayes | {seat}), moment)


def agree(room: Room, who: Person, vote_id: int, moment: Moment) -> Room:
    check_open(room)
    seat, vote = own_seat(room, who), room.vote
    if vote is None or vote.id != vote_id:
        raise Refusal(Why.VOTE_OVER)
    if seat == vote.target:
        raise Refusal(Why.REMOVING_YOURSELF)
    return _counted(room, vote._replace(ayes=vote.ayes | {seat}), moment)


def _removable(room: Room, seat: int, person_id: int) -> int:
    if (target := room.seat_of(person_id)) is None:
        raise Refusal(Why.NOT_SEATED_HERE)
    if target == seat:
        raise Refusal(Why.REMOVING_YOURSELF)
    if not room.seats[target].away and len(room.present) < PEOPLE_TO_REMOVE:
        raise Refusal(Why.TOO_FEW_TO_REMOVE)
    return target


def _counted(room: Room, vote: Vote, moment: Moment) -> Room:
    if len(vote.ayes) < room.majority:
        return room._replace(vote=vote)
    room = room._replace(vote=None)
    if vote.target is not None:
        return leaving.vacate(room, vote.target, "voted out", moment)
    if vote.motion == "pause":
        return suspend(room.told(Happening.PAUSED, vote.by), moment)
    return _finish(room, vote, moment)


def _finish(room: Room, vote: Vote, moment: Moment) -> Room:
    """Unless everyone agrees, the round is played out, and the voters gain nothing by stopping."""
    # Voting a rival out does not win their consent.
    silenced = any(gone.standing is not None for gone in room.departures)
    unanimous = len(vote.ayes) == len(room.people) and not silenced
    had_rivals = room.forgotten or any(gone.seat is not None for gone in room.departures)
    alone = len(room.people) == 1 and not had_rivals
    if room.options.length.kind != "open" and (alone or not unanimous):
        room = room._replace(stopped_by=room.stopped_by | vote.ayes)
    if unanimous or room.phase == "between":
        return playing.end(room.told(Happening.FINISHED, vote.by), moment)
    return room._replace(last_round=True).told(Happening.LAST_ROUND, vote.by)
