"""Saving, loading and finding rooms."""

from collections.abc import Callable
from contextlib import suppress

from bot.errors import Unavailable
from bot.rooms.options import Settings
from bot.rooms.room import Room
from bot.rooms.venue import Place
from bot.store.database import Database, value
from bot.store.errors import Unreadable
from bot.store.room_rows import Status, read_entries, read_room, write_room
from bot.store.snapshot import Snapshot
from cards.games import Game


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Room | None, after: Room, *, announce: bool = False) -> None:
        """Saves in one transaction. Raises `Conflict` unless the stored room is still `before`."""
        async with self._database.transaction() as queries:
            await write_room(queries, before, after)
            if announce:
                await self._database.announce(queries, after.id, after.revision)

    async def load(self, room_id: str) -> Room | None:
        """Returns None if there is no such room. Raises `Unreadable`."""
        try:
            async with self._database.reading() as queries:
                return await read_room(queries, room_id)
        except Unavailable:
            raise
        except Exception as error:
            raise Unreadable(f"room {room_id}") from error

    async def shelve(self, room_id: str, now: float) -> None:
        """Frees an unreadable room's channels, code and players. Its rows stay, to be mended."""
        async with self._database.transaction() as queries:
            for table, key in (("rooms", "id"), ("players", "room")):
                await queries.rows(
                    f"UPDATE {table} SET status = 'shelved', status_at = $2 "
                    f"WHERE {key} = $1 AND status IN ('live', 'paused')",
                    *(room_id, now),
                )
            await queries.rows("UPDATE tables SET holds = 0, settled = 1 WHERE room = $1", room_id)

    async def shelved(self, holds: Callable[[int], bool]) -> list[str]:
        rows = await self._database.rows("SELECT id, server FROM rooms WHERE status = 'shelved'")
        return [room_id for room_id, server in rows if holds(server)]

    async def unshelve(self, room_id: str, now: float) -> None:
        """Restores a room, paused.

        Raises `Unreadable`, and `Conflict` if its code has been taken.
        """
        room = await self.load(room_id)
        async with self._database.transaction() as queries:
            for table, key in (("rooms", "id"), ("players", "room")):
                await queries.rows(
                    f"UPDATE {table} SET status = $2, status_at = $3 WHERE {key} = $1",
                    *(room_id, "over" if room and room.ended else "paused", now),
                )

    async def entries(self, room_id: str) -> list[str]:
        """Returns the whole of a room's record."""
        return await read_entries(self._database, room_id, 0)

    async def revision(self, room_id: str) -> int | None:
        found: int | None = await value(
            self._database, "SELECT revision FROM rooms WHERE id = $1", room_id
        )
        return found

    async def unsettled(self, holds: Callable[[int], bool]) -> dict[str, int]:
        """Returns the revision of each room that is live here, or still owes its last screen."""
        rows = await self._database.rows(
            "SELECT t.server, r.id, r.revision FROM tables t JOIN rooms r ON r.id = t.room "
            "WHERE t.settled = 0"
        )
        return {room_id: revision for server, room_id, revision in rows if holds(server)}

    async def hosted_by(self, person: int, server: int) -> list[tuple[str, Place]]:
        """Returns the live rooms that someone hosts in a server, and their places."""
        rows = await self._database.look_up(
            "SELECT room, channel FROM players "
            "WHERE person = $1 AND status = 'live' AND role = 'host' AND server = $2",
            *(person, server),
        )
        return [(row["room"], Place(server, row["channel"])) for row in rows]

    async def with_code(self, code: str) -> str | None:
        return await self._one(
            "SELECT id FROM rooms WHERE code = $1 AND status IN ('live', 'paused')", code
        )

    async def ended_with_code(self, code: str) -> str | None:
        """Returns the latest finished match with that code."""
        sql = "SELECT id FROM rooms WHERE code = $1 AND status = 'over'"
        return await self._one(f"{sql} ORDER BY status_at DESC LIMIT 1", code)

    async def last_settings(self, place: Place, game: Game) -> Settings | None:
        """Returns those of the last casual match of a game that was opened in a channel."""
        rows = await self._database.rows(
            "SELECT snapshot FROM tables t CROSS JOIN rooms r "
            "WHERE r.id = t.room AND t.server = $1 AND t.channel = $2 AND r.channel = $2 "
            "AND r.status IN ('over', 'paused') AND snapshot LIKE $3 "
            "ORDER BY r.status_at DESC LIMIT 20",
            *(*place, f'%"game":"{game.key}"%'),
        )
        for (text,) in rows:
            with suppress(ValueError):  # An unreadable room must not keep a lobby from opening.
                snapshot = Snapshot.model_validate_json(text)
                if not (snapshot.tournament or snapshot.daily):
                    return snapshot.options().settings
        return None

    async def rematch_of(self, room_id: str) -> str | None:
        return await self._one("SELECT id FROM rooms WHERE follows = $1", room_id)

    async def latest_in(self, place: Place, *statuses: Status) -> str | None:
        """Returns the room that last had a table in a channel, among those with these statuses."""
        # CROSS JOIN makes SQLite start from the channel, not from every room with the status.
        latest = await self._all(
            "SELECT r.id FROM tables t CROSS JOIN rooms r "
            f"WHERE r.id = t.room AND t.server = $1 AND t.channel = $2 "
            f"AND r.status IN {_listed(statuses)} ORDER BY t.holds DESC, r.status_at DESC LIMIT 1",
            *place,
        )
        return next(iter(latest), None)

    async def holding(self, channel: int) -> str | None:
        return await self._one("SELECT room FROM tables WHERE channel = $1 AND holds = 1", channel)

    async def with_table_in(self, server: int) -> list[tuple[str, Place]]:
        """Returns the tables of a server's live and paused rooms."""
        rows = await self._database.rows(
            "SELECT t.room, t.server, t.channel FROM tables t CROSS JOIN rooms r "
            "WHERE r.id = t.room AND t.server = $1 AND r.status IN ('live', 'paused')",
            server,
        )
        return [(row["room"], Place(row["server"], row["channel"])) for row in rows]

    async def of_person(self, person: int, status: Status, limit: int = 25) -> list[str]:
        """Returns the rooms in which someone has, had or awaits a seat, latest first."""
        return await self._all(
            "SELECT room FROM players WHERE person = $1 AND status = $2 "
            "AND (seat IS NOT NULL OR line IS NOT NULL) "
            "ORDER BY status_at DESC LIMIT $3",
            person,
            status,
            limit,
        )

    async def unfinished_of(self, person: int) -> list[str]:
        """Returns every live or paused room that names someone."""
        return await self._all(
            "SELECT room FROM players WHERE person = $1 AND status IN ('live', 'paused')", person
        )

    async def unfinished_in(self, server: int) -> list[str]:
        """Returns every live or paused room that was opened in a server."""
        return await self._all(
            "SELECT id FROM rooms WHERE server = $1 AND status IN ('live', 'paused')", server
        )

    async def paused_before(self, time: float) -> list[str]:
        return await self._all(
            "SELECT id FROM rooms WHERE status = 'paused' AND status_at <= $1", time
        )

    async def prune(self, ended_before: float, batch: int = 20) -> int:
        """Deletes some rooms with their moves and seats, and says how many. Results stay."""
        return await self._database.count(
            "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms "
            "WHERE status IN ('over', 'closed', 'shelved') AND status_at <= $1 LIMIT $2)",
            *(ended_before, batch),
        )

    async def _all(self, sql: str, *values: object) -> list[str]:
        return [row[0] for row in await self._database.rows(sql, *values)]

    async def _one(self, sql: str, *values: object) -> str | None:
        return next((row[0] for row in await self._database.look_up(sql, *values)), None)


def _listed(statuses: tuple[Status, ...]) -> str:
    return "(" + ", ".join(f"'{status}'" for status in statuses) + ")"
