"""Who is there: coming back, pausing, and what follows when seats or tables change."""

from bot.rooms.events import Happening
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.waits import HostWait


def where(room: Room, who: Person) -> Person:
    """Someone who taps in a private message, or in a DM, is still at their own table."""
    own = next((each for each in (*room.people, *room.line) if each.id == who.id), None)
    if own and own.place.is_private:
        return who._replace(place=own.place._replace(server=who.place.server))
    return back_at_table(room, who)


def back_at_table(room: Room, who: Person) -> Person:
    """A tap in a DM or a private message opens no table there for someone who has had one."""
    own = next((each for each in room.known if each.id == who.id), None)
    elsewhere = (who.place.is_private or who.place.is_direct) and who.place not in room.tables
    return who._replace(place=own.place) if own and elsewhere else who


def wake(room: Room, who: Person, moment: Moment) -> Room:
    """Takes one's seat back from the house, and keeps a name current. A pause goes on."""
    number = room.seat_of(who.id)
    if number is None or room.ended:
        return room
    seat = room.seats[number]
    assert seat.person is not None
    lost_its_table = not (room.tables or room.kind.run_by_players)  # No code brings it back.
    if who.place.is_private and (who.place != seat.person.place or lost_its_table):
        return wake(_carried(room, number, who), who, moment)
    woken = seat._replace(person=who._replace(place=seat.person.place), away=False, missed=0)
    if room.host_wait and number == room.host:
        room = room._replace(host_wait=None)
    elif woken == seat:
        return room
    if seat.away:
        room = room.told(Happening.CAME_BACK, number)
    since = moment.now if seat.away and room.turn == number and room.live else room.since
    return _with_host(room.with_seat(number, woken)._replace(since=since), moment)


def play_on(room: Room, who: Person, moment: Moment) -> Room:
    """A player ends a pause."""
    if not room.paused or (number := room.seat_of(who.id)) is None:
        return room
    if who.place not in room.tables:
        raise Refusal(room.kind.not_their_choice or Why.PAUSED_ELSEWHERE, code=room.code)
    room = room.without_news(Happening.PAUSED)._replace(paused=False, pause_agreed=False)
    room = room._replace(since=moment.now, vote=room.vote and room.vote.lasting_from(moment.now))
    return room.told(Happening.RESUMED, number) if len(room.people) > 1 else room


def suspend(room: Room, moment: Moment) -> Room:
    """Pauses a match, or closes a lobby."""
    if not room.live:
        return room
    if room.phase == "lobby":
        return close(room, moment)
    room = room.without_news(Happening.RESUMED)
    return room._replace(paused=True, since=moment.now, showing_cut=False, vote=None)


def close(room: Room, moment: Moment) -> Room:
    """A rematch that was never dealt leaves its match free to have another."""
    return room._replace(
        closed=True,
        follows=None,
        paused=False,
        since=moment.now,
        departures=(),
        line=(),
        host_wait=None,
    )


def resume(room: Room, moment: Moment) -> Room:
    """Undoes a pause that the players did not cause."""
    if not room.paused or room.pause_agreed:
        return room
    return put_in_order(room._replace(paused=False, since=moment.now), moment)


def lose_table(room: Room, place: Place, moment: Moment) -> Room:
    """Its channel is gone. Those who played there keep their seats, and can bring the code."""
    if place not in room.tables:
        return room
    tables = tuple(table for table in room.tables if table != place)
    line = tuple(who for who in room.line if who.place != place)
    return put_in_order(room._replace(tables=tables, line=line), moment)


def lose_tables(room: Room, places: list[Place], moment: Moment) -> Room:
    for place in places:
        room = lose_table(room, place, moment)
    return room


def put_in_order(room: Room, moment: Moment) -> Room:
    """After seats or tables change: a host who is there, no unused guest table, or a pause."""
    room = _with_host(room, moment)
    if room.vote and not room.vote.is_open(room.present, room.majority):
        # Someone's going carries no vote. Those who remain can ask again.
        room = lapse_vote(room)
    if room.people:
        used = {room.home, *(person.place for person in (*room.people, *room.line))}
        room = room._replace(tables=tuple(place for place in room.tables if place in used))
    if room.tables and room.present:
        return room
    return suspend(room, moment)


def lapse_vote(room: Room) -> Room:
    """One that has been carried has done its work, so its end is no news."""
    assert room.vote is not None
    closed = room._replace(vote=None)
    return closed if room.vote.carried else closed.told(Happening.VOTE_LAPSED)


def without_voter(room: Room, number: int) -> Room:
    """A seat is changing hands, and a vote by or about its player does not pass to the next."""
    if (vote := room.vote) is None:
        return room
    if number in (vote.by, vote.target):
        closed = room._replace(vote=None)
        return closed if vote.carried else closed.told(Happening.VOTE_DROPPED)
    return room._replace(vote=vote._replace(ayes=vote.ayes - {number}, noes=vote.noes - {number}))


def _carried(room: Room, number: int, who: Person) -> Room:
    """A private table follows its player to another server, which another process may hold."""
    seat = room.seats[number]
    assert seat.person is not None
    others = (place for place in room.tables if place != seat.person.place)
    return room.with_seat(number, seat._replace(person=who))._replace(tables=(*others, who.place))


def _with_host(room: Room, moment: Moment) -> Room:
    """The role passes on from someone who has gone or is away, if anyone is better placed."""
    humans = [number for number, seat in enumerate(room.seats) if seat.person]
    host = min(humans, key=lambda n: (room.seats[n].away, n != room.host), default=room.host)
    if room.phase != "lobby" or len(humans) < 2:
        return room._replace(host=host, host_wait=None)
    silence = room.options.timing.host_silence
    until = moment.now + silence
    wait = room.host_wait or HostWait(ping_at=until - silence / 3, until=until)
    return room._replace(host=host, host_wait=wait)
