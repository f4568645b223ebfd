"""Giving up a seat or a place in the line, and being made to."""

from bot.rooms import house, lobby
from bot.rooms.checks import check_lobby, check_open, own_seat
from bot.rooms.events import Happening, Sitter
from bot.rooms.presence import lose_table, put_in_order, without_voter
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Departure, Parting, Person
from bot.rooms.venue import Place

_TOLD_AS = {
    "left": Happening.LEFT,
    "withdrew": Happening.LEFT,
    "kicked": Happening.KICKED,
    "banned": Happening.KICKED,
    "expelled": Happening.KICKED,
    "voted out": Happening.VOTED_OUT,
}


def leave(room: Room, who: Person, moment: Moment) -> Room:
    """After the match, it keeps someone out of the rematch."""
    if room.in_line(who.id):
        return _out_of_line(room, who.id, moment)
    number = own_seat(room, who)
    if why := room.kind.no_leaving:
        raise Refusal(why)
    if room.phase == "over":
        return room.with_seat(number, room.seats[number]._replace(away=True))
    check_open(room)
    return vacate(room, number, "left", moment)


def leave_before_the_deal(room: Room, who: Person, moment: Moment) -> Room:
    """A tap on Leave that arrives just after the deal must not cost a seat and a result."""
    if room.live and room.phase != "lobby" and room.seat_of(who.id) is not None:
        raise Refusal(Why.LEAVE_BY_MENU)
    return leave(room, who, moment)


def remove_from_lobby(room: Room, who: Person, person_id: int, moment: Moment) -> Room:
    """The host frees a seat. Its player may join again."""
    check_lobby(room, who)
    if (number := room.seat_of(person_id)) is None:
        raise Refusal(Why.NOT_SEATED_HERE)
    return vacate(room, number, "left" if person_id == who.id else "gave way", moment)


def kick(room: Room, person_id: int, moment: Moment, why: Parting = "kicked") -> Room:
    """It holds even for someone who has already left."""
    check_open(room)
    if (number := room.seat_of(person_id)) is not None:
        return vacate(room, number, why, moment)
    waiting = next((who for who in room.line if who.id == person_id), None)
    gone = room.departure_of(person_id) or (waiting and Departure(waiting, None, why))
    if not gone:
        raise Refusal(Why.NOT_SEATED_HERE)
    room = room.without(person_id)
    if why == "kicked" or not gone.barred:  # A ban can be lifted, so it replaces no bar.
        gone = gone._replace(why=why)
    return put_in_order(room._replace(departures=(*room.departures, gone)), moment)


def expel_guests(room: Room, place: Place, moment: Moment) -> Room:
    """A guest server's moderator removes its table, and those who play at it."""
    room = room._replace(line=tuple(who for who in room.line if who.place != place))
    for person in room.people:
        if person.place == place and not room.ended:
            room = vacate(room, own_seat(room, person), "expelled", moment)
    return lose_table(room, place, moment)


def forget(room: Room, person_id: int, moment: Moment) -> Room:
    """Takes someone out of an unfinished room, leaving no name or id that is not needed."""
    if room.ended:
        return room
    if (number := room.seat_of(person_id)) is not None:
        room = vacate(room, number, "left", moment)
    if room.result:  # Their going ended it.
        room = room._replace(
            result=room.result.renumbered(
                {who.id: who.id for who in room.known if who.id != person_id}
            )
        )
    gone, dealt_in = room.departure_of(person_id), room.was_dealt_in(person_id, room.deals)
    room = _out_of_line(room, person_id, moment).without(person_id)
    events = tuple(
        event._replace(before=Sitter()) if event.before == Sitter(person_id) else event
        for event in room.events
    )
    played = bool(gone and gone.seat is not None and gone.tally.playing and dealt_in)
    room = room._replace(events=events, forgotten=room.forgotten + played)
    if gone and gone.barred and not room.ended:
        # A kick outlasts being forgotten, as a bare id, until the match ends.
        nameless = Departure(Person(person_id, "", room.home), None, gone.why)
        room = room._replace(departures=(*room.departures, nameless))
    return room


def vacate(room: Room, number: int, why: Parting, moment: Moment) -> Room:
    """In a match the house takes the seat over, and its clock runs on."""
    seat = room.seats[number]
    if room.match is None:
        gone = () if why == "left" else (seat.departure(None, why),)
        room = lobby.seat_the_line(lobby.without_seat(room, number, moment), moment)
        if not room.people and any(each.by_moderator for each in gone):
            room = room.told(Happening.ENDED_BY_MODERATOR)
        return put_in_order(room._replace(departures=room.departures + gone), moment)
    departure = seat.departure(number, why)
    if why == "voted out" and not seat.away:
        standing = room.match.places[number] if room.match.scored else len(room.seats)
        # A vote may come before someone's first move, and their seat's win is then not theirs.
        tally = seat.tally._replace(playing=seat.tally.playing and seat.own_turns > 0)
        departure = departure._replace(standing=standing, tally=tally)
    room = room.told(_TOLD_AS[why], number, handover=True)
    # The turns stay with the seat, in case its player comes back.
    taker = lobby.house_seat(room, moment)
    room = room.with_seat(
        number, taker._replace(own_turns=seat.own_turns, house_turns=seat.house_turns)
    )
    if len(room.people) == 1 and room.turn != number and not room.paused:
        room = room._replace(since=moment.now)  # Someone left alone starts a wait of another kind.
    room = without_voter(room, number)._replace(departures=(*room.departures, departure))
    if not room.present:  # A pause would keep those who have gone out from their places.
        room = house.play_out(room, moment)
    return room if room.ended else put_in_order(room, moment)


def _out_of_line(room: Room, person_id: int, moment: Moment) -> Room:
    gone = room.departure_of(person_id)
    if gone and gone.made_way:  # It said only why they were in the line.
        room = room.without(person_id)
    room = room._replace(line=tuple(who for who in room.line if who.id != person_id))
    return room if room.ended else put_in_order(room, moment)
