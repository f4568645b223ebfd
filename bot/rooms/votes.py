"""A table runs itself: it pauses, finishes or removes someone by a majority of those present."""

from typing import Literal

from bot.rooms import leaving, playing
from bot.rooms.checks import check_open, check_run_by_players, own_seat
from bot.rooms.events import Happening
from bot.rooms.presence import suspend
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.waits import VOTE_LASTS, Motion, Vote

PEOPLE_TO_REMOVE = 3
_ENDINGS = (
    Happening.VOTE_LAPSED,
    Happening.VOTE_FAILED,
    Happening.VOTE_WITHDRAWN,
    Happening.VOTE_DROPPED,
    Happening.PLAYING_IT_OUT,
)

Stake = Literal["pause", "remove", "end", "last round", "last round or end", "end early", "rated"]
"""What passing would do. The last two are for a vote to finish that has its majority already."""


def propose(room: Room, who: Person, motion: Motion, person_id: int | None, moment: Moment) -> Room:
    """Proposing what is already being voted on agrees to it."""
    check_open(room)
    seat = own_seat(room, who)
    daily = room.options.daily
    if not (daily and motion == "finish" and moment.now >= daily.ends):
        check_run_by_players(room)  # An earlier day's deal can be given up.
    if room.phase == "lobby":
        raise Refusal(Why.NOT_DEALT)
    if motion == "pause" and room.paused:
        raise Refusal(Why.ALREADY_PAUSED)
    target = None if person_id is None else _removable(room, seat, person_id)
    if room.vote and (room.vote.motion, room.vote.target) != (motion, target):
        raise Refusal(Why.VOTE_UNDER_WAY)
    again = motion == "finish" and not room.deals_again  # Only everyone together can add to that.
    if again and not room.vote and _silenced(room):
        raise Refusal(Why.LAST_ROUND_ALREADY)
    # In a match of long turns, people are not there to vote within a minute.
    lasts = max(VOTE_LASTS, room.options.turn_time or 0)
    vote = room.vote or Vote(motion, seat, frozenset(), moment.now + lasts, target, carried=again)
    return _agreed(room.without_news(*_ENDINGS), vote, seat, moment)


def agree(room: Room, who: Person, vote_id: int, moment: Moment) -> Room:
    seat, vote = _ballot(room, who, vote_id)
    if seat == vote.target:
        raise Refusal(Why.VOTE_IS_ABOUT_YOU)
    return _agreed(room, vote, seat, moment)


def disagree(room: Room, who: Person, vote_id: int, moment: Moment) -> Room:
    """From whoever called the vote, it withdraws it."""
    seat, vote = _ballot(room, who, vote_id)
    if vote.carried:
        room = room._replace(vote=None)
        if room.phase == "between":
            return playing.deal_next(room, moment)
        return room.told(Happening.PLAYING_IT_OUT, seat)
    if seat == vote.by:
        return withdraw(room, who, vote_id)
    vote = vote._replace(ayes=vote.ayes - {seat}, noes=vote.noes | {seat})
    if vote.is_open(room.present, room.majority):
        return room._replace(vote=vote)
    return room._replace(vote=None).told(Happening.VOTE_FAILED, seat)


def withdraw(room: Room, who: Person, vote_id: int) -> Room:
    seat, vote = _ballot(room, who, vote_id)
    if seat != vote.by:
        raise Refusal(Why.NOT_YOUR_VOTE)
    if vote.carried and len(vote.ayes) >= room.majority:
        raise Refusal(Why.VOTE_CARRIED)
    return room._replace(vote=None).told(Happening.VOTE_WITHDRAWN, seat)


def stake(room: Room) -> Stake | None:
    if (vote := room.vote) is None:
        return None
    if vote.motion != "finish":
        return vote.motion
    if room.phase == "between":
        return "rated" if vote.carried else "end"
    if vote.carried:
        return "end early"
    if vote.noes or _silenced(room):
        return "last round"
    return "end" if room.majority == len(room.present) else "last round or end"


def _ballot(room: Room, who: Person, vote_id: int) -> tuple[int, Vote]:
    check_open(room)
    seat, vote = own_seat(room, who), room.vote
    if vote is None or vote.id != vote_id:
        raise Refusal(Why.VOTE_OVER)
    return seat, vote


def _removable(room: Room, seat: int, person_id: int) -> int:
    if (target := room.seat_of(person_id)) is None:
        raise Refusal(Why.NOT_SEATED_HERE)
    if target == seat:
        raise Refusal(Why.REMOVING_YOURSELF)
    if not room.seats[target].away and len(room.present) < PEOPLE_TO_REMOVE:
        raise Refusal(Why.TOO_FEW_TO_REMOVE)
    return target


def _agreed(room: Room, vote: Vote, seat: int, moment: Moment) -> Room:
    vote = vote._replace(ayes=vote.ayes | {seat}, noes=vote.noes - {seat})
    if not vote.carried and len(vote.ayes) < room.majority:
        return room._replace(vote=vote)
    closed = room._replace(vote=None)
    if vote.target is not None:
        return leaving.vacate(closed, vote.target, "voted out", moment)
    if vote.motion == "pause":
        return suspend(closed, moment)._replace(pause_agreed=True).told(Happening.PAUSED, vote.by)
    return _finish(closed, vote._replace(carried=True), moment)


def _finish(room: Room, vote: Vote, moment: Moment) -> Room:
    """Unless all present agree, the round is played out, and the voters gain nothing by it."""
    unanimous = vote.ayes >= set(room.present) and not _silenced(room)
    alone, weighed = not room.has_rivals, room.options.length.kind != "open"
    if unanimous and not alone:
        room = room._replace(stopped_by=frozenset())
    elif weighed and (alone or room.deals_again):  # Whoever agrees later has stopped nothing.
        room = room._replace(stopped_by=vote.ayes)
    still_open = vote.is_open(room.present, room.majority) and not _silenced(room)
    if unanimous or (room.phase == "between" and not (still_open and weighed)):
        return playing.end(room.told(Happening.FINISHED, vote.by), moment)
    if room.deals_again:
        room = room._replace(last_round=True).told(Happening.LAST_ROUND, vote.by)
    return room._replace(vote=vote if still_open else None)


def _silenced(room: Room) -> bool:
    """Voting a rival out does not win their consent."""
    return any(gone.standing is not None for gone in room.departures)
