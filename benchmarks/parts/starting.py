"""How long a restart keeps players waiting."""

import asyncio
import time
from statistics import median

from benchmarks.parts import archive
from benchmarks.parts.figures import SECONDS, TIMES, Figures, Scale, at_most, noted
from benchmarks.parts.rig import metric, new_rig
from bot.rooms.venue import Place
from testbed.standin.players import Table
from testbed.standin.process import Bot, free_port
from testbed.standin.waiting import until

STARTS = 3


async def starting(scale: Scale) -> Figures:
    """In 1,000 servers, starts with a match under way in each, and with none, by turns."""
    rooms, port = scale(1000), free_port()
    async with new_rig() as idle, new_rig() as busy:
        for rig in (idle, busy):
            servers = [rig.discord.add_server() for _ in range(rooms)]
        places = [Place(server.id, server.channels[0].id) for server in servers]
        await archive.fill(busy.folder / "ochos.db", rooms, places, live=True)
        async with idle.bot() as alone, busy.bot(METRICS_PORT=str(port)) as crowded:
            tables = {bot: Table.seat(bot.discord) for bot in (alone, crowded)}
            for table in tables.values():
                await table.stop_the_clock()
                await table.open()
            await until(lambda: all(table.caught_up for table in tables.values()))
            waits: dict[Bot, list[float]] = {bot: [] for bot in tables}
            for _ in range(scale.lasting(STARTS)):
                for bot, table in tables.items():
                    await alone.kill()
                    await crowded.kill()
                    began = time.monotonic()
                    await _start_and_tap(bot, table)
                    waits[bot].append(time.monotonic() - began)
            while await metric(port, "live_rooms") <= rooms:  # noqa: ASYNC110 (another process)
                await asyncio.sleep(0.25)
            restored = time.monotonic() - began
    without, with_rooms = map(median, waits.values())
    yield noted("Start to the first answered tap, with no other room", without, SECONDS)
    yield noted(f"With {rooms:,} live rooms", with_rooms, SECONDS)
    yield at_most("With those rooms, over without", with_rooms / without, 1.5, TIMES)
    yield noted("Start until every room is restored", restored, SECONDS)


async def _start_and_tap(bot: Bot, table: Table) -> None:
    await bot.start()
    answers = bot.discord.meter.answers
    answers.clear()
    while not answers:
        await table.host.tap_table("hand")
