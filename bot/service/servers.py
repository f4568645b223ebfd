"""What a server's moderators can do to a room: all of it at home, and only their own part away."""

from contextlib import suppress
from functools import partial

from bot.rooms import playing, seating
from bot.rooms.refusals import Refusal, check_open
from bot.rooms.room import Moment, Place, Room
from bot.service.keeper import Rooms
from render.words import phrase


async def end(rooms: Rooms, room_id: str, place: Place) -> Room:
    def change(room: Room, moment: Moment) -> Room:
        if room.home.server == place.server:
            return playing.end(room, moment)
        check_open(room)
        return seating.expel_guests(room, place, moment)

    return await rooms.change(room_id, change)


async def kick(rooms: Rooms, room_id: str, person_id: int, server: int) -> None:
    await rooms.change(room_id, partial(_kick, person_id=person_id, server=server))


async def ban(rooms: Rooms, person_id: int, server: int) -> None:
    await rooms.store.servers.ban(server, person_id)
    for room_id in await rooms.store.rooms.unfinished_of(person_id):
        with suppress(Refusal):  # Another server's room.
            await kick(rooms, room_id, person_id, server)


def _kick(room: Room, moment: Moment, person_id: int, server: int) -> Room:
    people = [*room.people, *(gone.person for gone in room.departures)]
    for person in people:
        if person.id == person_id and server not in (room.home.server, person.place.server):
            raise Refusal(
                phrase("This is another server's room. You can remove only your own members.")
            )
    return seating.kick(room, person_id, moment)
