"""A bot that runs for months must let go of what is over."""

import gc
from contextlib import contextmanager
from io import BytesIO

import discord

from bot.rooms.room import Room
from bot.rooms.view import RoomView


def in_memory(room_id):
    gc.collect()
    return any(
        type(thing) in (Room, RoomView) and thing.id == room_id for thing in gc.get_objects()
    )


@contextmanager
def left_for_the_collector():
    """Afterwards the set has the types of whatever was kept alive only by a cycle."""
    left = set()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        yield left
        gc.collect()
        left.update(map(type, gc.garbage))
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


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
    with left_for_the_collector() as left:
        assert await ana.take_turn()
    assert ana.table.pictures
    assert not left & {discord.Interaction, BytesIO}


async def test_a_finished_match_leaves_nothing_of_the_bots_for_the_collector(hall):
    """What has lived as long as a match waits for a full collection, which can be hours away."""
    ana, _ = await hall.deal("B1", "G2", top="B7")
    with left_for_the_collector() as left:
        await ana.tap("🔷 1")
        await hall.wait(20 * 60)
    assert "Rematch" in ana.table.buttons
    assert not {kind for kind in left if kind.__module__.startswith("bot.")}
