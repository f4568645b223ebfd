"""What must hold before a room is changed. Each check raises `Refusal`."""

from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Room
from bot.rooms.seat import Person

_GONE = {
    "gave way": Why.SEAT_FREED,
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


def why_unseated(room: Room, person_id: int) -> Refusal:
    if room.ended:
        return _ended(room)
    if room.in_line(person_id):
        return Refusal(Why.IN_LINE)
    if gone := room.departure_of(person_id):
        if gone.why == "left":
            return Refusal(room.kind.having_left, code=room.code)
        passed_on = gone.why == "gave way" and gone.seat is not None
        return Refusal(Why.SEAT_PASSED_ON if passed_on else _GONE[gone.why], code=room.code)
    if why := room.kind.not_their_choice:
        return Refusal(why)
    if room.options.code_only:
        return Refusal(Why.NO_SEAT_WITHOUT_CODE)
    if room.paused:
        return Refusal(Why.PAUSED_TO_NEWCOMERS)
    return Refusal(Why.NO_SEAT_IN_LOBBY if room.phase == "lobby" else Why.NO_SEAT_IN_MATCH)


def _ended(room: Room) -> Refusal:
    return Refusal(Why.MATCH_OVER if room.phase == "over" else Why.LOBBY_CLOSED)
