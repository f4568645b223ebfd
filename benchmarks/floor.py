"""The floor: the CPU that a bare discord.py client spends on the five requests of a move.

It answers the tap, edits three other hands and edits the table with a 90 kB picture. It has no
game and no database, and it builds its views and its picture once. The same simulated players
drive it as drive the bot. With `WORKING=1` it is the working floor, which also commits a row and
encodes a JPEG for each move, as any such bot must.

    python -m benchmarks.floor measure --tables 1000 --pace 10 --moves 6
"""

import asyncio
import os
import tempfile
import time
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

import aiosqlite
import discord
import typer
from discord import ui
from PIL import Image

from bot.rooms.sample import sample_views
from bot.rooms.venue import Place
from render.pictures import draw_table
from render.words import words_for
from testbed.scenes import company
from testbed.standin.conditions import Conditions
from testbed.standin.crowd import open_all, play_all
from testbed.standin.launch import redirect
from testbed.standin.meter import Meter, percentile
from testbed.standin.players import Table
from testbed.standin.process import Bot
from testbed.standin.server import StandIn
from testbed.standin.waiting import until
from testbed.standin.world import HAND, TABLE

PICTURE = Random(0).randbytes(90_000)
TEXT = "Ben played a blue 7 and Cy drew. Your turn, 45 seconds. Ana 5 cards, Ben 3, Cy 1.\n" * 3
CONTROLS = ["move:draw", "move:keep", "move:call", "move:catch"]
CARDS = [f"move:play R{rank}" for rank in range(7)]

Tap = discord.Interaction[discord.Client]
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


class Screen(ui.LayoutView):
    """Stamped with a room and a step just before each use, so that players can follow it."""

    def __init__(self, place: str, *rows: list[str], picture: bool = False) -> None:
        super().__init__(timeout=None)
        self._buttons: dict[str, ui.Button[Screen]] = {}
        if picture:
            self.add_item(ui.MediaGallery(discord.MediaGalleryItem("attachment://table.jpg")))
        self.add_item(ui.TextDisplay(TEXT))
        for actions in rows:
            row = {f"{place}:{action}": ui.Button[Screen](label=action) for action in actions}
            self._buttons |= row
            self.add_item(ui.ActionRow(*row.values()))
        self.stop()

    def at(self, room: "Room", *, to_move: bool = False) -> "Screen":
        for action, button in self._buttons.items():
            button.custom_id = f"1:{room.id}:{room.step}:{action}"
        button.style = discord.ButtonStyle.primary if to_move else discord.ButtonStyle.secondary
        return self


@dataclass
class Room:
    id: str
    table: Tap
    hands: dict[int, Tap] = field(default_factory=dict)
    step: int = 0

    def to_move(self, user: int) -> bool:
        return self.step > 0 and list(self.hands)[self.step % len(self.hands)] == user


class Work:
    """The least that a bot with a database and a table's picture does for a move."""

    def __init__(self, database: aiosqlite.Connection) -> None:
        self._database = database
        _, table = sample_views("Ana", Place(1, 1))
        drawn = draw_table(table.public.table, company(4), words_for("en"))
        self._table = Image.open(BytesIO(drawn)).convert("RGB")

    @classmethod
    async def begun(cls) -> "Work":
        database = await aiosqlite.connect("floor.db")
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; "
            "CREATE TABLE IF NOT EXISTS moves (room TEXT, step INTEGER)"
        )
        return cls(database)

    async def commit(self, room: Room) -> None:
        await self._database.execute("INSERT INTO moves VALUES (?, ?)", (room.id, room.step))
        await self._database.commit()

    def jpeg(self) -> bytes:
        self._table.save(file := BytesIO(), "JPEG", quality=85, subsampling="4:4:4")
        return file.getvalue()


class Floor(discord.Client):
    async def setup_hook(self) -> None:
        self._rooms: dict[int | None, Room] = {}
        self._lobby = Screen("t", ["join", "start"])
        self._table = Screen("t", ["hand", "move:call", "move:catch"], picture=True)
        self._hand = Screen("h", CONTROLS, CARDS[:5], CARDS[5:])
        self._work = await Work.begun() if os.environ.get("WORKING") else None
        assert self.application_id is not None
        await self.http.bulk_upsert_global_commands(
            self.application_id, [{"name": "ocho", "description": "Open a room"}]
        )

    async def on_interaction(self, tap: Tap) -> None:
        if tap.type is discord.InteractionType.application_command:
            room = self._rooms[tap.channel_id] = Room(f"{tap.id:x}", tap)
            await tap.response.send_message(view=self._lobby.at(room))
            return
        room = self._rooms[tap.channel_id]
        _, _, _, place, action, *_ = str(dict(tap.data or {})["custom_id"]).split(":")
        moved = action in ("start", "move")
        room.step += moved
        room.hands[tap.user.id] = tap
        if moved and self._work:
            await self._work.commit(room)
        hand = self._hand.at(room, to_move=room.to_move(tap.user.id))
        if place == "h":
            await tap.response.edit_message(view=hand)
        else:
            await tap.response.send_message(view=hand, ephemeral=True)
        if moved:
            others = (self._show_hand(room, user) for user in room.hands if user != tap.user.id)
            await asyncio.gather(*others, self._show_table(room))

    async def _show_hand(self, room: Room, user: int) -> None:
        hand = self._hand.at(room, to_move=room.to_move(user))
        await room.hands[user].edit_original_response(view=hand)

    async def _show_table(self, room: Room) -> None:
        picture = discord.File(BytesIO(self._work.jpeg() if self._work else PICTURE), "table.jpg")
        await room.table.edit_original_response(view=self._table.at(room), attachments=[picture])


class Cost(NamedTuple):
    meter: Meter
    cpu_a_move: float
    standin_cpu_a_move: float


async def cost(tables: int, pace: float, moves: int, latency: float) -> Cost:
    """Four-seat tables each make so many moves, one every `pace` seconds."""
    with tempfile.TemporaryDirectory() as folder:
        async with (
            StandIn(Conditions(latency=latency)) as standin,
            Bot(standin, Path(folder), "benchmarks.floor") as floor,
        ):

            def shown() -> bool:
                return not (standin.freshness.behind(TABLE) or standin.freshness.behind(HAND))

            seated = [Table.seat(standin, seed=seed) for seed in range(tables)]
            await open_all(seated)
            await until(shown)
            standin.meter, before, own = Meter(), floor.cpu, time.process_time()
            await play_all(seated, moves, pace)
            await until(shown)
            made = tables * moves
            return Cost(
                standin.meter, (floor.cpu - before) / made, (time.process_time() - own) / made
            )


@app.command()
def run() -> None:
    """The client itself, which `measure` starts in a process of its own."""
    redirect()
    client = Floor(intents=discord.Intents(guilds=True), max_messages=None)
    client.run(os.environ["DISCORD_TOKEN"])


@app.command()
def measure(tables: int = 100, pace: float = 2.0, moves: int = 10, latency: float = 0.05) -> None:
    """Each table makes so many moves, one every `pace` seconds."""
    meter, cpu, own = asyncio.run(cost(tables, pace, moves, latency))
    print(f"CPU a move: {cpu * 1000:.2f} ms, and {own * 1000:.2f} ms in the stand-in")
    print(f"Requests a move: {meter.requests.total() / (tables * moves):.2f}")
    print(f"Unanswered: {meter.unanswered}. 429s: {meter.rate_limited.total()}")
    for name in ("answers", "hands", "tables"):
        median, tail = (percentile(getattr(meter, name), p) * 1000 for p in (50, 99))
        print(f"{name.title()}: median {median:.0f} ms, 99th percentile {tail:.0f} ms")


if __name__ == "__main__":
    app()
