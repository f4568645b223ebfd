"""What must hold before a room is changed. Each check raises `Refusal`."""

from bot.rooms.events import Happening
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Room
from bot.rooms.seat import Person
from cards import coach

_GONE = {
    "gave way": Why.SEAT_FREED,
    "withdrew": Why.LEFT_TOURNAMENT,
    "came last": Why.CAME_LAST,
    "drew lots": Why.DREW_LOTS,
    "voted out": Why.VOTED_OUT,
    "kicked": Why.KICKED,
    "expelled": Why.EXPELLED,
    "banned": Why.BANNED_FROM_SEAT,
}


def check_open(room: Room) -> None:
    if room.ended:
        raise _ended(room)


def check_not_barred(room: Room, who: Person) -> None:
    if (gone := room.departure_of(who.id)) and gone.barred:
        raise Refusal(_GONE[gone.why])


def check_run_by_players(room: Room) -> None:
    if why := room.kind.not_their_choice:
        raise Refusal(why)


def check_step(room: Room, step: int) -> None:
    if step != room.step:
        raise Refusal(Why.TABLE_MOVED_ON)


def check_host(room: Room, who: Person) -> None:
    check_open(room)
    if own_seat(room, who) != room.host:
        raise Refusal(Why.NOT_HOST)


def check_lobby(room: Room, who: Person) -> None:
    """Only the host changes a room, and only before the deal."""
    check_host(room, who)
    if room.phase != "lobby":
        raise Refusal(Why.ALREADY_DEALT)


def own_seat(room: Room, who: Person) -> int:
    if (seat := room.seat_of(who.id)) is None:
        raise why_unseated(room, who.id)
    return seat


def check_hint(room: Room, who: Person) -> int:
    """Returns their seat. There are no hints where a score is set against another person's."""
    seat = own_seat(room, who)
    if len(room.people) > 1 or not room.kind.allows_hints:
        raise Refusal(Why.NO_HINTS)
    if not coach.covers(room.options.rules):
        raise Refusal(Why.NOT_COACHED)
    if room.turn != seat:
        raise Refusal(Why.HINT_OFF_TURN)
    return seat


def why_unseated(room: Room, person_id: int) -> Refusal:
    """It states only what has happened. `Offers.way_in` knows what they can do about it."""
    gone = room.departure_of(person_id)
    if room.closed or (room.ended and not (room.kind.run_by_players or (gone and gone.barred))):
        return _ended(room)
    if room.in_line(person_id) and not (gone and gone.made_way):
        return Refusal(Why.IN_LINE)
    if gone is None:
        return Refusal(Why.NO_SEAT)
    if gone.why == "left":
        return Refusal(room.kind.having_left)
    passed_on = gone.why == "gave way" and gone.seat is not None
    return Refusal(Why.SEAT_PASSED_ON if passed_on else _GONE[gone.why])


def _ended(room: Room) -> Refusal:
    if room.phase == "over":
        return Refusal(Why.MATCH_OVER)
    moderated = any(event.what is Happening.ENDED_BY_MODERATOR for event in room.events)
    return Refusal(Why.CLOSED_BY_MODERATOR if moderated else Why.LOBBY_CLOSED)
