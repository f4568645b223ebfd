"""What a move costs after a long think, when a client may have let its connections go."""

import asyncio

from benchmarks.parts.figures import COUNT, MS, TIMES, Figures, Scale, at_most, noted
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import Stretch, Traffic, joined, seat
from testbed.standin.crowd import open_all
from testbed.standin.process import LAUNCHER

THINK = 20
ROUNDS = 4


async def think(scale: Scale) -> Figures:
    """20 four-seat tables all move after a 20 s think, as do a bare discord.py client's 20."""
    floor, ours = await asyncio.gather(
        _thinking("benchmarks.floor", scale, 0), _thinking(LAUNCHER, scale, THINK / 2)
    )
    opened = [each.meter.connections.total() / ROUNDS for each in (floor, ours)]
    yield noted("Connections that the bare client opens for 20 moves", opened[0], COUNT)
    yield noted("Connections that the bot opens", opened[1], COUNT)
    yield at_most("That, over the bare client's", opened[1] / max(opened[0], 1), 0.5, TIMES)
    yield noted("The bare client's CPU a move", floor.cpu_ms, MS)
    yield noted("The bot's CPU a move", ours.cpu_ms, MS)
    yield at_most("That, over the bare client's", ours.cpu_ms / floor.cpu_ms, 2.5, TIMES)
    yield noted("Time to answer, the worst", ours.answer_ms(100), MS)


async def _thinking(module: str, scale: Scale, delay: float) -> Stretch:
    """`delay` puts its moves in the middle of the other client's think."""
    await asyncio.sleep(delay * scale.length)
    async with new_rig() as rig, rig.bot(module) as bot:
        tables, traffic, rounds = seat(rig.discord, scale(20)), Traffic([bot], THINK), []
        await open_all(tables)
        for _ in range(1 + ROUNDS):
            rounds.append(await traffic.all_at_once(tables, THINK * scale.length))
    return joined(rounds[1:])  # The first fills the caches.
