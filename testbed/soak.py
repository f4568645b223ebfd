"""The soak: careless players, a failing Discord, a jumping clock and SIGKILLs, then an audit.

    python -m testbed.soak --seed 1

The seed fixes the players' choices, the faults and the kills. The bot's shuffles and the order in
which requests arrive still differ from run to run.
"""

import asyncio
import tempfile
import time
from collections import Counter, deque
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import typer

from bot.tournaments.scheduling import CHECK_IN
from testbed.standin.conditions import Conditions, Fault
from testbed.standin.entrants import Entrants
from testbed.standin.ledger import Ledger
from testbed.standin.players import Player, Table
from testbed.standin.process import Bot
from testbed.standin.server import StandIn
from testbed.standin.waiting import until
from testbed.standin.world import Button

PATIENCE = 0.5
"""Beyond the time that four round trips take."""
LATENCY, SPREAD = 0.275, 125 / 275
"""Round trips of 150 to 400 ms."""
WORST_CLOCK = 2 * 24 * 3600
"""More than a turn, so that a bot which believed its host would time people out."""
BEFORE_CHECK_IN = 8
TAPS_A_JUMP = 25
CARELESSNESS = {"doubled": 8, "stale": 8, "simultaneous": 8, "call or catch": 6, "careful": 70}
"""What happens at each turn, in percent."""
RACES = 0.7
"""How often all who can play tap together, when someone could jump in."""


class Report(NamedTuple):
    counts: Counter[str]
    problems: list[str]


class Soak:
    def __init__(
        self, bot: Bot, tables: int, tournaments: Sequence[int], seed: int, match: str
    ) -> None:
        self._bot, self._match, self._chance = bot, match, Random(seed)
        patience = PATIENCE + 4 * bot.discord.conditions.latency
        self._tables = [
            Table.seat(bot.discord, seats=_seats(n), seed=seed * 1000 + n, patience=patience)
            for n in range(tables)
        ]
        self._ledger = Ledger()
        self._patience, self._sizes = patience, tournaments
        self._entrants: list[Entrants] = []
        self._counts = Counter[str]()
        self._enough = False

    async def run(self, taps: int, kills: int, failing: float) -> Report:
        discord = self._bot.discord
        for table in self._tables:
            self._ledger.watch(table)
            await table.stop_the_clock()
        discord.conditions.failing = failing
        async with asyncio.TaskGroup() as group:
            for number, table in enumerate(self._tables):
                group.create_task(self._play(number, table))
            for number, size in enumerate(self._sizes):
                group.create_task(self._hold_tournaments(size, scheduled=number == 0))
            group.create_task(self._jump(taps, Random(self._chance.random())))
            await self._kill(taps, kills)
            self._enough = True
        await self._bot.stop()
        problems = await self._ledger.audit(self._bot.database)
        for entrants in self._entrants:
            problems += await entrants.audit(self._bot.database)
        if errors := self._bot.log.count("Traceback"):
            problems.append(f"The log has {errors} tracebacks")
        self._counts.update(
            {
                "taps answered": self._ledger.taps,
                "taps and commands unanswered": discord.meter.unanswered,
                "moves answered": len(self._ledger.accepted),
                "requests": discord.meter.requests.total(),
                "requests that met a fault": discord.meter.faults.total(),
                "requests that hung": discord.meter.faults[Fault.HANG],
            }
        )
        return Report(self._counts, problems)

    async def _kill(self, taps: int, kills: int) -> None:
        for due in sorted(self._chance.sample(range(taps), kills)):
            await self._answered(due)
            await asyncio.sleep(self._chance.uniform(0, 0.1))
            await self._bot.restart()
            self._counts["SIGKILLs"] += 1
        await self._answered(taps)

    async def _jump(self, taps: int, chance: Random) -> None:
        for due in range(0, taps, TAPS_A_JUMP):
            await self._answered(due)
            self._bot.set_clock(chance.uniform(-WORST_CLOCK, WORST_CLOCK))
            self._counts["jumps of the clock"] += 1

    async def _answered(self, taps: int) -> None:
        """A table that sticks ends the wait, by raising `Stuck`."""
        await until(lambda: self._ledger.taps >= taps, float("inf"))

    async def _play(self, number: int, table: Table) -> None:
        game, house = ("ocho", "locos")[number % 2], int(number % 6 == 4)
        rules = {"rules": preset} if (preset := _preset(number)) else {"stacking": number % 4 < 2}
        await table.open(game, match=self._match, house=house, **rules)
        while True:
            await self._play_match(table)
            if self._enough:
                return
            await table.rematch()

    async def _hold_tournaments(self, size: int, *, scheduled: bool) -> None:
        discord = self._bot.discord
        while not self._enough:
            channel = discord.add_server().channels[0]
            entrants = Entrants(discord, channel, size, self._ledger, self._patience)
            self._entrants.append(entrants)
            if scheduled:
                start = f"<t:{int(discord.now()) + CHECK_IN + BEFORE_CHECK_IN}>"
                await entrants.sign_up(legs=1, rules="hand 3", start=start)
                await entrants.check_in()
                self._counts["check-ins"] += 1
            else:
                await entrants.sign_up(legs=1, rules="hand 3")
            await entrants.start()
            await entrants.play(self._play_match)
            self._counts["tournaments won"] += 1
            self._counts["tournaments' tables"] += len(entrants.rooms)

    async def _play_match(self, table: Table) -> None:
        seen: deque[tuple[Player, Button]] = deque(maxlen=10)
        while turn := await table.turn():
            if taps := self._careless(table, *turn, seen):
                await asyncio.gather(*(player.tap(button) for player, button in taps))
            else:
                await table.move()
            seen.append(turn)
        self._counts["matches ended"] += 1

    def _careless(
        self, table: Table, mover: Player, button: Button, seen: deque[tuple[Player, Button]]
    ) -> list[tuple[Player, Button]]:
        """Taps to make all at once. None at all, to play with care."""
        chance = table.chance
        if len(racing := table.contenders) > 1 and chance.random() < RACES:
            self._counts["races to jump in"] += 1
            return [(p, chance.choice(p.choices)) for p in chance.sample(racing, len(racing))]
        [kind] = chance.choices(list(CARELESSNESS), list(CARELESSNESS.values()))
        anyone = [(p, b) for p in table.players if p.hand for b in p.hand.buttons]
        taps = []
        if kind == "doubled":
            taps = [(mover, button)] * 2
        elif kind == "stale":
            old = [(p, b) for p, b in seen if b.step < button.step and b.message.exists]
            taps = chance.sample(old, min(len(old), 1))
        elif kind == "simultaneous":
            taps = [(mover, button), (mover, chance.choice(mover.choices)), chance.choice(anyone)]
        elif kind == "call or catch":
            calls = [(p, b) for p, b in anyone if b.argument in ("call", "catch")]
            taps = chance.sample(calls, min(len(calls), 2))
        if taps:
            self._counts[f"{kind} taps"] += len(taps)
        return taps


def _preset(table: int) -> str | None:
    return {1: "party", 2: "party", 3: "ruthless"}.get(table % 5)


def _seats(table: int) -> int:
    """Seven seats of Ochos Locos have two decks, so that several can jump on one card."""
    return 7 if table % 10 == 1 and table > 1 else 2 + table % 3


async def soak(
    folder: Path,
    *,
    tables: int,
    tournaments: Sequence[int],
    taps: int,
    kills: int,
    failing: float,
    seed: int,
    match: str,
    latency: float = LATENCY,
) -> Report:
    conditions = Conditions(latency=latency, spread=SPREAD, seed=seed)
    async with StandIn(conditions) as discord:
        bot = Bot(discord, folder)
        bot.set_clock(0)
        try:
            async with bot:
                return await Soak(bot, tables, tournaments, seed, match).run(taps, kills, failing)
        finally:
            (folder / "bot.log").write_text(bot.log)


def main(
    tables: int = 20,
    tournaments: str = "4 5 14",
    taps: int = 10_000,
    kills: int = 25,
    failing: float = 0.05,
    seed: int = 1,
    match: str = "rounds 2",
) -> None:
    """Plays until so many taps are answered, then to the end of every match and tournament.

    `tournaments` has the sizes of those that run side by side. The first is scheduled.
    """
    sizes = [int(size) for size in tournaments.split()]
    folder, began = Path(tempfile.mkdtemp(prefix="ochos-soak-")), time.monotonic()
    print(f"The database and the log are in {folder}")
    report = asyncio.run(
        soak(
            folder,
            tables=tables,
            tournaments=sizes,
            taps=taps,
            kills=kills,
            failing=failing,
            seed=seed,
            match=match,
        )
    )
    for name, count in sorted(report.counts.items()):
        print(f"{count:>8,}  {name}")
    print(f"{time.monotonic() - began:>8.0f}  seconds")
    print("\n".join(report.problems) or "Every answered move is in its record once.")
    raise typer.Exit(bool(report.problems))


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    app()
