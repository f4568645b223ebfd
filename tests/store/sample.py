"""Rooms played straight into a store. `python -m tests.store.sample` keeps a schema's fixture."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

from bot.rooms import leaving, lobby, playing, presence, seating
from bot.rooms.codes import new_code
from bot.rooms.options import Options
from bot.rooms.preferences import Preferences
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.store import Store
from bot.store.messages import MessageName, Posted
from bot.store.migrating import MIGRATIONS
from cards.games import LOCOS, OCHO
from cards.house import choose
from cards.length import Length
from cards.rules import Rules
from cards.rules.stacking import STACKING

FIXTURES = Path(__file__).parent / "schemas"
SERVER = 900_000_000_000_000_001
NOW = 1_800_000_000.0
_channels = count(800_000_000_000_000_001)


class Sample:
    """A room that is saved after every change."""

    def __init__(self, store, seed=1):
        self.store, self.moment, self.room = store, Moment(NOW, Random(seed)), None
        self.id = f"{next(_channels):x}"

    async def save(self, room):
        room = room._replace(revision=room.revision + 1)
        await self.store.rooms.save(self.room, room)
        self.room = room._replace(unsaved=())
        return self

    async def open(self, game=OCHO, length="rounds 1", people=(1, 2), channel=None, code=None):
        place = Place(SERVER, channel or next(_channels))
        self.people = [Person(id, f"Zoë {id}", place, f"zoe{id}") for id in people]
        options = Options(Rules(game, frozenset({STACKING.name})), Length.parse(length))
        room = lobby.open_room(self.people[0], options, 1, self.moment)
        await self.save(room._replace(id=self.id, code=code or new_code(Random(self.id))))
        for person in self.people[1:]:
            await self.save(seating.join(self.room, person, self.moment))
        return self

    async def start(self):
        return await self.save(
            playing.start(self.room, self.people[0], self.room.options, self.moment)
        )

    def next_move(self):
        room = self.room
        if room.turn is None:
            return playing.deal_next(room, self.moment)
        move = choose(room.seat_view(room.turn), "normal", self.moment.chance)
        return playing.take_turn(room, room.turn, move, self.moment)

    async def play(self, until=lambda room: room.ended):
        while not until(self.room):
            await self.save(self.next_move())
        return self


async def started(store, seed=1, **options):
    return await (await Sample(store, seed).open(**options)).start()


async def fill(store):
    """A little of everything. The rooms' codes say what they are."""
    await (await started(store, code="ENDED2")).play()
    live = await started(store, game=LOCOS, length="race 300", people=(1, 2, 3), code="ALIVE2")
    await live.play(until=lambda room: len(room.sheet) == 1 and len(room.history) > 5)
    await live.save(leaving.kick(live.room, 3, live.moment))
    table = MessageName(live.room.id, "table", live.room.home)
    await store.messages.save(table, Posted(700_000_000_000_000_001))
    paused = await started(store, length="open", people=(4,), code="PAUSED")
    await paused.play(until=lambda room: room.phase == "between")
    await paused.save(presence.suspend(paused.room, paused.moment))
    await Sample(store).open(people=(5, 6), code="WAYTNG")
    await store.servers.change(
        SERVER,
        lambda server: (
            server.with_match(LOCOS, Length("rounds", 5), True)
            .with_channel("allow", 77)
            .with_rules(Rules.of(LOCOS, [STACKING.name]))
            ._replace(language="es", guests=False, turn_time=90)
        ),
    )
    await store.servers.ban(SERVER, 9)
    await store.people.set_preferences(1, Preferences(pings=False, text_only=True))
    await store.messages.set_note("a", "b")


async def keep_fixture():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "ochos.db")
        async with await Store.open(path) as store:
            await fill(store)
        with closing(sqlite3.connect(path)) as file:
            dump = "\n".join(file.iterdump()) + "\n"
    with (FIXTURES / f"{len(MIGRATIONS)}.sql").open("x", encoding="utf-8") as fixture:
        fixture.write(dump)


if __name__ == "__main__":
    asyncio.run(keep_fixture())
