"""Many tables at once, spread evenly in time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from testbed.standin.players import Table

OPENED_A_SECOND = 20


async def open_all(tables: Sequence[Table], game: str = "ocho", **options: object) -> None:
    await _spread(tables, len(tables) / OPENED_A_SECOND, lambda table: table.open(game, **options))


async def play_all(tables: Sequence[Table], moves: int, pace: float) -> None:
    """Each table makes so many moves, one every `pace` seconds."""
    await _spread(tables, pace, lambda table: table.play(moves, pace))


async def _spread(
    tables: Sequence[Table], seconds: float, work: Callable[[Table], Awaitable[None]]
) -> None:
    async with asyncio.TaskGroup() as group:

        async def begin(number: int) -> None:
            await asyncio.sleep(seconds * number / len(tables))
            await work(tables[number])

        for number in range(len(tables)):
            group.create_task(begin(number))
