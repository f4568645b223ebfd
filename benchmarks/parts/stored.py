"""Whether old matches slow the bot down."""

import time
from collections.abc import Awaitable, Callable
from statistics import median
from typing import NamedTuple

from benchmarks.parts import archive
from benchmarks.parts.figures import CHANGE, MB, MS, SECONDS, Figures, Scale, at_most, noted
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import UNHURRIED, seat, steady
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.service.results import LEADERS_A_PAGE
from bot.store import Store
from cards.games import GAMES, OCHO

MOST_GROWTH = 0.25
QUERY = "{:.2f} ms"


class Costs(NamedTuple):
    move_ms: float
    start_seconds: float
    stats_ms: float
    leaderboard_ms: float
    megabytes: float


async def stored(scale: Scale) -> Figures:
    """100 tables, in servers that have 10,000 finished matches between them, and 100,000."""
    sizes = scale(10_000), scale(100_000)
    few, many = [await _costs(matches, scale) for matches in sizes]
    measured = {
        "CPU a move": MS,
        "Start-up with 100 live rooms": SECONDS,
        "The queries of `/cards stats`": QUERY,
        "The queries of `/cards leaderboard`": QUERY,
    }
    for (name, unit), before, after in zip(measured.items(), few, many, strict=False):
        yield noted(f"{name}, {sizes[0]:,} matches", before, unit)
        yield at_most(f"and with {sizes[1]:,}", after / before - 1, MOST_GROWTH, CHANGE)
    yield noted(f"The database with {sizes[1]:,} one-round matches", many.megabytes, MB)


async def _costs(matches: int, scale: Scale) -> Costs:
    async with new_rig() as rig:
        tables = seat(rig.discord, scale(100))
        channels = [table.host.channel for table in tables]
        places = [Place(channel.server.id, channel.id) for channel in channels]
        database = rig.folder / "ochos.db"
        await archive.fill(database, matches, places)
        async with rig.bot() as bot:
            stretch = await steady([bot], tables, scale, UNHURRIED)
            starts = []
            for _ in range(3):
                await bot.kill()
                began = time.monotonic()
                await bot.start()
                starts.append(time.monotonic() - began)
        async with await Store.open(database) as store:
            stats, board = [await _median_ms(ask, store, places) for ask in (_stats, _leaderboard)]
        return Costs(stretch.cpu_ms, median(starts), stats, board, database.stat().st_size / 1e6)


async def _median_ms(
    ask: Callable[[Store, Server, int], Awaitable[None]], store: Store, places: list[Place]
) -> float:
    """Timed without the commands, whose pictures and requests would hide any growth."""
    times = []
    for person in range(1, archive.REGULARS, 5):
        for place in places:
            began = time.perf_counter()
            await ask(store, await store.servers.get(place.server), person)
            times.append(time.perf_counter() - began)
    return 1000 * median(times)


async def _stats(store: Store, server: Server, person: int) -> None:
    for game in GAMES.values():
        await store.results.stats(server, game, person)
        await store.results.recent_places(server, game, person)


async def _leaderboard(store: Store, server: Server, person: int) -> None:
    results = store.results
    for game in GAMES.values():
        await results.ranked_count(server, game)
    await results.leaders(server, OCHO, 0, LEADERS_A_PAGE)
    await results.rank(server, OCHO, await results.stats(server, OCHO, person))
