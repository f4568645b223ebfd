"""Plays through SimCord and the terminal, and keeps what this release leaves behind.

Run `python -m tests.released.record NAME` once, on the release's own commit. The folder that it
writes is never edited afterwards: the tests beside it hold every later release to it.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from tests.released import dumps, first_scenes, later_scenes, surface
from tests.released.dms import user_install
from tests.released.recorder import Recorder
from tests.terminal.seated import plan, seated, stacked

SETTINGS = {
    "DISCORD_TOKEN": "not.a.token",
    "DATABASE_URL": "postgres://ochos@localhost/ochos",
    "SHARD_COUNT": "4",
    "SHARD_IDS": "0-1",
    "METRICS_PORT": "9100",
    "METRICS_HOST": "localhost",
    "LOG_LEVEL": "warning",
    "BACKUP_DIR": "copies",
    "SUPPORT_URL": "https://ochos.example/problems",
}
SCENES = (
    later_scenes.daily_post,
    first_scenes.settings,
    first_scenes.finished,
    first_scenes.paused,
    first_scenes.tally,
    later_scenes.league,
    later_scenes.check_in,
    later_scenes.daily,
    later_scenes.tournament,
    later_scenes.weekly,
    later_scenes.vote,
    later_scenes.line,
    later_scenes.slow_dm,
    # These have the shortest deadlines, which must not pass before the recording ends.
    first_scenes.lobby,
    first_scenes.mid_round,
    first_scenes.between_rounds,
)


async def terminal(folder):
    hands = ("R1 R3 R4", "R2 Y4 Y5 Y6 Y7")
    room = stacked(plan(level="hard"), *hands, top="R5", stock="G8 G9 B8 B9")
    async with seated(folder, room=room) as game:
        await game.press("enter")
        await game.next_deadline()
        await game.press("q")
    return dumps.dump(folder / "terminal.db")


async def record(release, scratch):
    async with Recorder(scratch / "played.db", release.name) as hall:
        # Ids are made from the time, and these must differ from those that any hall starts with.
        await hall.skip(1)
        hall.server = hall.sim.create_guild("Club")
        for scene in SCENES:
            await scene(hall)
        hall.keep("reset", await hall.mod.type("cards-admin reset-stats"))
        world = hall.world | {"now": hall.sim.backend.now_iso()}
        commands = surface.slash_commands(hall)
    (scratch / "record.txt").write_bytes(hall.record)
    texts = {
        "version.json": _json(surface.version()),
        "ochos.sql": dumps.dump(hall.database),
        "terminal.sql": await terminal(scratch),
        "record.txt": hall.record.decode(),
        "replay.json": _json(surface.replayed(scratch / "record.txt")),
        "discord.json": _json(world),
        "commands.json": _json(commands),
        "cli.json": _json(surface.command_line()),
        "settings.json": _json(SETTINGS),
        "metrics.json": _json(await surface.metrics(scratch)),
    }
    release.mkdir()
    for name, text in texts.items():
        (release / name).write_text(text, "utf-8")


def _json(value):
    return json.dumps(value, indent=1, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, user_install():
        asyncio.run(record(Path(__file__).parent / sys.argv[1], Path(folder)))
