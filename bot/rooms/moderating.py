"""What a server's moderators can do to a room: all of it at home, and only their own part away."""

from bot.rooms import leaving, playing
from bot.rooms.checks import check_open
from bot.rooms.events import Happening
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Parting
from bot.rooms.venue import Place


def kick(room: Room, person_id: int, server: int, moment: Moment, why: Parting = "kicked") -> Room:
    if not room.kind.belongs_to_server:  # A ban in one must not cost a try that counts in all.
        raise Refusal(Why.OTHER_SERVERS_ROOM)
    for person in room.known:
        if person.id == person_id and server not in (room.home.server, person.place.server):
            raise Refusal(Why.OTHER_SERVERS_ROOM)
    return leaving.kick(room, person_id, moment, why)


def end(room: Room, place: Place, moment: Moment) -> Room:
    check_open(room)
    if room.home.server == place.server:
        return playing.end(room.told(Happening.ENDED_BY_MODERATOR), moment)
    return leaving.expel_guests(room, place, moment)
