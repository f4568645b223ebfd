"""A bot that runs for months must let go of what is over."""

import gc

from bot.rooms.room import Room
from bot.rooms.view import RoomView


def in_memory(room_id):
    gc.collect()
    return any(
        type(thing) in (Room, RoomView) and thing.id == room_id for thing in gc.get_objects()
    )


async def test_a_finished_match_leaves_memory_once_its_hands_can_no_longer_be_edited(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    room_id = (await hall.room()).id
    assert in_memory(room_id)
    await ana.tap("🔷 1")
    await hall.wait(20 * 60)
    assert "Rematch" in ana.table.buttons and not in_memory(room_id)
