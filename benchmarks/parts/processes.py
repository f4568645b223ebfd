"""One process against two, on PostgreSQL."""

from contextlib import AsyncExitStack

from benchmarks.parts.figures import COUNT, EACH, MS, SECONDS, Figure, Figures, Scale, none, noted
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import Stretch, steady
from testbed.cluster import Cluster, find_programs
from testbed.standin.meter import percentile
from testbed.standin.players import Table
from testbed.standin.state import Discord
from testbed.standin.waiting import until

SHARDS = 2
LAYOUTS = {"One process": ["0,1"], "Two processes": ["0", "1"]}


async def postgres(scale: Scale) -> Figures:
    """100 four-seat tables on two shards, a move a second at each. One in ten spans both."""
    programs = find_programs()
    if programs is None:
        yield Figure("Not measured: PostgreSQL's server is not installed", "")
        return
    with Cluster(programs) as cluster:
        for name, layout in LAYOUTS.items():
            stretch = await _play(cluster.new_database(), layout, scale)
            meter = stretch.meter
            yield noted(f"{name}: moves a second", stretch.rate, COUNT)
            yield noted("CPU a move, without PostgreSQL's own", stretch.cpu_ms, MS)
            yield noted("Pictures sent a move", stretch.pictures, EACH)
            yield noted("Time to answer, median", stretch.answer_ms(50), MS)
            yield noted("Time to answer, 99th percentile", stretch.answer_ms(99), MS)
            yield noted("Hands behind, 99th percentile", percentile(meter.hands, 99), SECONDS)
            yield none("Taps unanswered, or later than 3 s", stretch.late)
            yield none("Global 429s", meter.rate_limited["global"])


async def _play(database: str, layout: list[str], scale: Scale) -> Stretch:
    async with new_rig() as rig, AsyncExitStack() as stack:
        tables = [_seat(rig.discord, number) for number in range(scale(100))]
        settings = {"DATABASE_URL": database, "SHARD_COUNT": str(SHARDS)}
        bots = [
            await stack.enter_async_context(rig.bot(SHARD_IDS=ids, **settings)) for ids in layout
        ]
        await until(lambda: len(rig.discord.gateway.connected) == SHARDS)
        return await steady(bots, tables, scale, 1)


def _seat(discord: Discord, number: int) -> Table:
    shards = range(SHARDS) if number % 10 == 0 else [number % SHARDS]
    channels = [discord.add_server(shard, SHARDS).channels[0] for shard in shards]
    return Table.seat(discord, *channels, seed=number)
