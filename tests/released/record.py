"""Plays through SimCord and the terminal, and keeps what this release leaves behind.

Run `python -m tests.released.record NAME` once, on the release's own commit. The folder that it
writes is never edited afterwards: the tests beside it hold every later release to it.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from tests.chat.hall import Hall
from tests.released import dumps, surface
from tests.terminal.seated import plan, seated, stacked

SETTINGS = {
    "DISCORD_TOKEN": "not.a.token",
    "DATABASE_URL": "postgres://ochos@localhost/ochos",
    "SHARD_COUNT": "4",
    "SHARD_IDS": "0-1",
    "METRICS_PORT": "9100",
    "METRICS_HOST": "localhost",
    "LOG_LEVEL": "warning",
}
MESSAGE_FIELDS = ("id", "channel_id", "timestamp", "type", "flags", "interaction_metadata")
PICTURE = 12


class Recorder(Hall):
    def __init__(self, database):
        super().__init__(database)
        self.world = {"servers": {}, "people": {}, "screens": {}}

    def gather(self, place, *names, server=None, moderator=False):
        """People in a new channel."""
        channel = (server or self.server).create_text_channel(place)
        self.world["servers"].setdefault(channel.guild.id, {})[place] = channel.id
        people = [self.person(name, channel, moderator=moderator) for name in names]
        for name, who in zip(names, people, strict=True):
            self.world["people"][name] = {"id": who.id, "channel": place, "moderator": moderator}
        return people

    def keep(self, name, shown):
        fields = {field: getattr(shown.message, field) for field in MESSAGE_FIELDS}
        self.world["screens"][name] = fields | {"components": _bare(shown.message.components)}

    async def open(self, people, game="ocho", **options):
        await people[0].type(game, **options)
        for person in people[1:]:
            await person.tap("Join")

    async def until(self, label, *people):
        while label not in people[0].table.buttons:
            if not any([await person.take_turn() for person in people]):
                await self.wait(1)


def _bare(components):
    """Without pictures, whose files are not kept."""
    return [
        part | {"components": _bare(part["components"])} if "components" in part else part
        for part in components
        if part["type"] != PICTURE
    ]


async def settings(hall):
    mod, barred = hall.gather("office", "Mod", "Barred", moderator=True)
    await mod.type("cards-admin turn-time", seconds=3600)
    await mod.type("cards-admin ban", player=barred.actor)
    (jefa,) = hall.gather("oficina", "Jefa", server=hall.elsewhere().guild, moderator=True)
    await jefa.type("cards-admin match", game="locos", length="5 rounds", lock=True)
    await jefa.type("cards-admin rules", stacking=True, **{"free-draw": True})
    await jefa.type("cards-admin language", language="es")
    await jefa.type("cards-admin channels", action="allow")
    await jefa.type("cards-admin guests", allow=False)
    await jefa.tap("Start a new season", await jefa.type("cards-admin reset-stats"))
    hall.mod = mod


async def finished(hall):
    """Twelve rated people make a second page of the leaderboard."""
    for number in range(2):
        people = hall.gather(f"quick-{number}", *(f"P{number}{seat}" for seat in range(4)))
        await hall.open(people)
        await hall.deal("B1", "G2", "G3", "G4", top="B7", people=people)
        await people[0].take_turn()
    people = zoe, *_ = hall.gather("finished", "Zoë", "O'Neil", "Yan", "Xia")
    await hall.open(people)
    await zoe.tap("Start")
    await hall.until("Rematch", *people)
    hall.keep("finished table", zoe.table)
    hall.keep("finished hand", zoe.hand)
    hall.keep("stats", await zoe.type("cards stats"))
    hall.keep("leaderboard", board := await zoe.type("cards leaderboard"))
    hall.keep("leaderboard, page 2", await zoe.tap("Next", board))
    hall.keep("rules of ocho", rules := await zoe.type("cards rules", game="ocho"))
    hall.keep("rules of locos", await zoe.tap("Rules of Ochos Locos", rules))
    await zoe.type("cards preferences", pings=False, **{"text-only": True})
    hall.keep("forget", await zoe.type("cards forget-me"))
    await zoe.type("cards record")
    hall.record = await zoe.channel.history(viewer=zoe.actor)[-1].attachments[0].read()


async def paused(hall):
    (pia,) = hall.gather("paused", "Pia")
    await pia.type("locos", match="1", house=1, level="hard")
    await pia.tap("Start")
    for _ in range(5):
        await pia.take_turn()
        await hall.wait(1)
    await hall.wait(11 * 60)
    hall.keep("paused table", pia.table)
    hall.keep("paused hand", pia.hand)


async def tally(hall):
    """Twenty-six rounds make a second page of the score sheet."""
    people = tom, _ = hall.gather("tally", "Tom", "Uma")
    await hall.open(people, "locos", match="open")
    await tom.tap("Start")
    await hall.until("Next round", *people)
    for _ in range(25):
        await tom.tap("Next round")
        await hall.until("Next round", *people)
    hall.keep("tally table", tom.table)
    hall.keep("tally hand", tom.hand)
    hall.keep("sheet, page 2", sheet := await tom.type("cards score"))
    hall.keep("sheet", await tom.tap("Previous", sheet))


async def lobby(hall):
    ana, ben, cy = hall.gather("lobby", "Ana", "Ben", "Cy")
    await hall.open([ana, ben], house=1)
    hall.keep("lobby table", ana.table)
    hall.keep("lobby host's hand", await ana.type("cards hand"))
    hall.keep("lobby hand", ben.hand)
    hall.keep("offer to a player", await ben.type("ocho"))
    wish = {"match": "race 200", "stacking": True, "house": 2, "level": "hard", "private": True}
    hall.keep("offer", await cy.type("locos", **wish))


async def mid_round(hall):
    people = di, ed = hall.gather("turn", "Di", "Ed")
    await hall.open(people)
    await hall.deal("B1 W B5", "B2 G2 G3", top="B7", people=people)
    await di.tap("🔷 1")
    await ed.tap("🔷 2")
    hall.keep("turn hand", di.hand)
    hall.keep("suit choice", await di.tap("Wild"))
    await hall.wait(16)
    hall.keep("turn table", di.table)
    hall.keep("ping", hall.pings(di.channel)[0])

    for place, names, hand, taps in (
        ("draw", ("Flo", "Gus"), "R1 R2", []),
        ("drawn", ("Hal", "Ida"), "R1 R2", ["Draw"]),
        ("lapse", ("Jo", "Kit"), "B4 R2", ["🔷 4"]),
    ):
        people = first, second = hall.gather(place, *names)
        await hall.open(people)
        await hall.deal(hand, "B1 G2 G3", top="B7", stock="B9", people=people)
        for label in taps:
            await first.tap(label)
        hall.keep(f"{place} table", first.table)
        hall.keep(f"{place} hand", first.hand)
        hall.keep(f"{place} rival's hand", second.hand)


async def between_rounds(hall):
    lu, max_, _ = hall.gather("between", "Lu", "Max", "Nia")
    await hall.open([lu, max_], "locos", match="2", house=1)
    await hall.deal("5H", "KS 8D", "2C", top="5C", people=[lu, max_])
    await lu.take_turn()
    hall.keep("between table", lu.table)
    hall.keep("between hand", lu.hand)


async def terminal(folder):
    hands = ("R1 R3 R4", "R2 Y4 Y5 Y6 Y7")
    room = stacked(plan(level="hard"), *hands, top="R5", stock="G8 G9 B8 B9")
    async with seated(folder, room=room) as game:
        await game.press("enter")
        await game.next_deadline()
        await game.press("q")
    return dumps.dump(folder / "terminal.db")


async def record(release, scratch):
    async with Recorder(scratch / "played.db") as hall:
        # Ids are made from the time, and these must differ from those that any hall starts with.
        await hall.skip(1)
        hall.server = hall.sim.create_guild("Club")
        for scene in (settings, finished, paused, tally, lobby, mid_round, between_rounds):
            await scene(hall)
        hall.keep("reset", await hall.mod.type("cards-admin reset-stats"))
        world = hall.world | {"now": hall.sim.backend.now_iso()}
        commands = surface.slash_commands(hall)
    (scratch / "record.txt").write_bytes(hall.record)
    texts = {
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
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(record(Path(__file__).parent / sys.argv[1], Path(folder)))
