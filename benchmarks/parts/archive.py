"""A database with a past: one real match, stored by the bot's own code and copied many times."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from math import inf
from pathlib import Path
from random import Random

from bot.rooms import lobby, playing, seating
from bot.rooms.options import Options
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.store import Store
from cards.games import OCHO
from cards.house import choose
from cards.length import Length
from cards.rules import Rules

REGULARS = 100
"""In each server. They are numbered from 1."""
HALF_A_ROUND = 28

_PERSON = f"(copy.first + person) % {REGULARS} + 1"
_ROOM = {"room": "copy.id", "server": "copy.server", "channel": "copy.channel"}
_COPIED = {
    "rooms": _ROOM | {"id": "copy.id", "code": "copy.id"},
    "moves": _ROOM,
    "players": _ROOM | {"person": _PERSON},
    "tables": _ROOM | {"settled": "1 - holds"},
    "results": _ROOM | {"person": _PERSON},
}
"""What differs in each table's copied rows."""


async def fill(path: Path, matches: int, places: Sequence[Place], *, live: bool = False) -> None:
    """Spreads four-seat matches evenly over these channels: finished, or else half played."""
    chance = Random(1)
    async with await Store.open(path) as store:
        original = _played(chance, HALF_A_ROUND if live else inf)
        await store.rooms.save(None, original)
    copies = [
        (chance.randbytes(8).hex(), *places[number % len(places)], chance.randrange(REGULARS))
        for number in range(matches)
    ]
    with closing(sqlite3.connect(path)) as file:
        file.executescript(
            "PRAGMA journal_mode=OFF; PRAGMA cache_size=-500000;"
            "CREATE TEMP TABLE copy (id, server, channel, first)"
        )
        file.executemany("INSERT INTO copy VALUES (?, ?, ?, ?)", sorted(copies))
        file.execute("INSERT INTO servers (id) SELECT DISTINCT server FROM copy")
        for table, changed in _COPIED.items():
            _copy(file, table, "copy", changed)
        regulars = "(SELECT DISTINCT server, person AS id FROM results) AS copy"
        standing = {"server": "copy.server", "person": "copy.id", "rating": "900 + copy.id"}
        file.execute("DELETE FROM standings WHERE person > 1")
        _copy(file, "standings", regulars, standing)
        file.commit()


def _copy(file: sqlite3.Connection, table: str, source: str, changed: dict[str, str]) -> None:
    """Replaces a table's rows with a changed copy of them for each row of `source`."""
    columns = [name for _, name, *_ in file.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(name, f"original.{name}") for name in columns)
    file.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table}")
    file.execute(f"DELETE FROM {table}")
    file.execute(f"INSERT INTO {table} SELECT {values} FROM {source} CROSS JOIN original")
    file.execute("DROP TABLE original")


def _played(chance: Random, steps: float) -> Room:
    moment = Moment(time.time(), chance)
    host, *guests = (Person(number, f"Player {number}", Place(1, 1)) for number in range(1, 5))
    room = lobby.open_room(host, Options(Rules(OCHO), Length("rounds", 1)), 0, moment)
    for guest in guests:
        room = seating.join(room, guest, moment)
    room = playing.start(room, host, room.options, moment)
    while room.turn is not None and room.step < steps:
        move = choose(room.seat_view(room.turn), "normal", chance)
        room = playing.take_turn(room, room.turn, move, moment)
    return room
