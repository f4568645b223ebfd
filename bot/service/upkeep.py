"""Letting go: of lost channels and servers, of old rooms, and of people who ask."""

from collections.abc import Container
from contextlib import suppress
from functools import partial
from math import inf

from bot.rooms import playing, seating
from bot.rooms.deadlines import PAUSE_KEPT, pass_deadline
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment, Place, Room
from bot.service.keeper import Rooms

DAY = 24 * 3600
MOVES_KEPT = 90 * DAY
SERVER_KEPT = 30 * DAY
UNUSED_KEPT = 180 * DAY


async def lose_channel(rooms: Rooms, place: Place) -> None:
    # The last allowed channel stays listed, because an empty list would allow all.
    if {place.channel} < (await rooms.store.servers.get(place.server)).channels:
        await rooms.store.servers.change(
            place.server, lambda server: server.with_channel("remove", place.channel)
        )
    for room_id, table in await rooms.store.rooms.with_table_in(place.server):
        if table == place:
            await rooms.change(room_id, partial(_lose_table, place=table))


async def lose_server(rooms: Rooms, server: int) -> None:
    await rooms.store.servers.set_removed(server, rooms.clock())
    for room_id, table in await rooms.store.rooms.with_table_in(server):
        await rooms.change(room_id, partial(_lose_table, place=table))


async def check_servers(rooms: Rooms, present: Container[int]) -> None:
    """Notices removals and returns that happened while the bot was off, and deletes in time."""
    for server, has_bot, removed_at, used_at in await rooms.store.servers.presences():
        if not rooms.holds(server):
            continue
        # A server that has the application without the bot has removed nothing.
        kept_until = removed_at + SERVER_KEPT if removed_at else (used_at or inf) + UNUSED_KEPT
        if server in present:
            if not has_bot:
                await rooms.store.servers.set_removed(server, None)
        elif has_bot:
            await lose_server(rooms, server)
        elif rooms.clock() >= kept_until:
            for room_id in await rooms.store.rooms.unfinished_in(server):
                await rooms.change(room_id, playing.end)  # Guests may still be playing it.
            await rooms.store.servers.delete(server)


async def retire_rooms(rooms: Rooms) -> None:
    """Finishes matches that have been paused too long, and deletes those long ended."""
    for room_id in await rooms.store.rooms.paused_before(rooms.clock() - PAUSE_KEPT):
        with suppress(Refusal):
            await rooms.change(room_id, pass_deadline)
    while await rooms.store.rooms.prune(rooms.clock() - MOVES_KEPT):
        pass


async def forget(rooms: Rooms, person_id: int) -> None:
    for room_id in await rooms.store.rooms.unfinished_of(person_id):
        with suppress(Refusal):
            await rooms.change(
                room_id, lambda room, moment: seating.forget(room, person_id, moment)
            )
    await rooms.store.people.forget(person_id)


def _lose_table(room: Room, moment: Moment, place: Place) -> Room:
    return room if room.ended else seating.lose_table(room, place, moment)
