"""What is known of the bot's messages, and its other notes, so that a restart can carry on."""

import json
from contextlib import suppress
from typing import NamedTuple

from bot.rooms.venue import Place
from bot.store.database import Database, value
from bot.store.errors import Conflict
from bot.store.servers import ensure_server

_ROW = "owner = $1 AND kind = $2 AND channel = $3"
_SAVE = (
    "INSERT INTO messages VALUES ($1, $2, $3, $4, (SELECT id FROM rooms WHERE id = $1), "
    "(SELECT id FROM tournaments WHERE id = $1), $5, $6, $7, $8)"
)
_KNOWN = (
    "SELECT 1 FROM players WHERE room = $1 AND person = $2 "
    "UNION SELECT 1 FROM entrants WHERE tournament = $1 AND person = $2 "
    "UNION SELECT 1 FROM tournaments WHERE id = $1 AND organiser = $2"
)


class MessageName(NamedTuple):
    """Tells one message from every other, whichever copy of it is up."""

    owner: str
    """The id of the room, the tournament or the server whose message it is."""
    kind: str
    place: Place

    def __str__(self) -> str:
        """The log uses this, so it leaves out the place, which may name a person."""
        return f"The {self.kind.split()[0]} of {self.owner}"


class Doubt(NamedTuple):
    """A post that was begun, and may or may not have been made."""

    at: float
    news: str
    nonce: str
    mark: str
    """A digest by which the post can be recognised in its channel."""


class Posted(NamedTuple):
    message: int | None = None
    told: str = ""
    litter: tuple[int, ...] = ()
    doubt: Doubt | None = None


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, name: str) -> str | None:
        sql = "SELECT note FROM notes WHERE name = $1"
        note: str | None = await value(self._database, sql, name)
        return note

    async def set_note(self, name: str, note: str) -> None:
        sql = "INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET note = $2"
        await self._database.rows(sql, name, note)

    async def get(self, name: MessageName) -> Posted:
        sql = f"SELECT message, told, litter, doubt FROM messages WHERE {_ROW}"
        for message, told, litter, doubt in await self._database.look_up(sql, *_key(name)):
            unknown = Doubt(*json.loads(doubt)) if doubt else None
            return Posted(message, told, tuple(map(int, litter.split())), unknown)
        return Posted()

    async def save(self, name: MessageName, posted: Posted) -> None:
        """Keeps nothing about someone who has been forgotten, or a room that has been deleted."""
        message, told, litter, doubt = posted
        with suppress(Conflict):
            async with self._database.transaction() as queries:
                await queries.rows(f"DELETE FROM messages WHERE {_ROW}", *_key(name))
                person = name.place.reader
                if any(posted) and (not person or await queries.rows(_KNOWN, name.owner, person)):
                    await ensure_server(queries, name.place.server)
                    state = message, told, " ".join(map(str, litter)), doubt and json.dumps(doubt)
                    await queries.rows(_SAVE, *_key(name), name.place.server, *state)

    async def people_with(self, owner: str, kind: str) -> list[int]:
        """Returns those who have a message of that kind by DM."""
        sql = "SELECT -channel FROM messages WHERE owner = $1 AND kind = $2"
        return [person for (person,) in await self._database.look_up(sql, owner, kind)]

    async def with_litter(self) -> list[MessageName]:
        sql = "SELECT owner, kind, server, channel FROM messages WHERE litter <> ''"
        rows = await self._database.rows(sql)
        return [MessageName(owner, kind, Place(*place)) for owner, kind, *place in rows]

    async def settle(self, room_id: str, channel: int, revision: int) -> None:
        """Notes that a room's last screen is up, unless the room has changed again."""
        async with self._database.transaction() as queries:
            # The update changes nothing, but waits for a commit that is waking the room.
            if await queries.count(
                "UPDATE rooms SET revision = $2 WHERE id = $1 AND revision = $2",
                *(room_id, revision),
            ):
                sql = "UPDATE tables SET settled = 1 WHERE room = $1 AND channel = $2 AND holds = 0"
                await queries.rows(sql, room_id, channel)


def _key(name: MessageName) -> tuple[str, str, int]:
    return name.owner, name.kind, name.place.channel
