"""A bot that runs for months must let go of what is over."""

import gc
from io import BytesIO

import discord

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


async def test_a_move_leaves_no_tap_and_no_picture_for_the_collector(hall):
    """Each collection holds up every tap, and they come as fast as cycles pile up."""
    ana, _ = await hall.deal("R1 R2 R3", "B1 B2", top="R5")
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        assert await ana.take_turn()
        gc.collect()
        left = {type(thing) for thing in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert ana.table.pictures
    assert not left & {discord.Interaction, BytesIO}
