"""What a server's moderators can do to a room: all of it at home, and only their own part away."""

from bot.rooms import seating
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room


def kick(room: Room, person_id: int, server: int, moment: Moment) -> Room:
    for person in (*room.people, *(gone.person for gone in room.departures)):
        if person.id == person_id and server not in (room.home.server, person.place.server):
            raise Refusal(Why.OTHER_SERVERS_ROOM)
    return seating.kick(room, person_id, moment)
