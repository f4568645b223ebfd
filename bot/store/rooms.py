"""Saving, loading and finding rooms."""

from collections.abc import Callable
from typing import Literal

from bot.rooms.room import Departure, Person, Place, Room, Tally
from bot.store import results
from bot.store.database import Database, Queries, Row, marks, value
from bot.store.errors import ChannelTaken, Conflict
from bot.store.servers import ensure_server
from bot.store.snapshot import Snapshot

Status = Literal["live", "paused", "over", "closed"]


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Room | None, after: Room, *, announce: bool = False) -> None:
        """One transaction. Raises `Conflict` unless the stored room is still `before`."""
        async with self._database.transaction() as queries:
            await (_update(queries, before, after) if before else _insert(queries, after))
            first = after.entries - len(after.unsaved)
            await queries.many(
                "INSERT INTO moves VALUES ($1, $2, $3)",
                [(after.id, number, entry) for number, entry in enumerate(after.unsaved, first)],
            )
            moved_on = before is None or _status(before) != _status(after)
            if moved_on or (before and _players(before) != _players(after)):
                await _save_players(queries, after)
            if moved_on or not after.live or (before and before.tables != after.tables):
                await _save_tables(queries, before, after)
            if moved_on and after.phase == "over":
                await results.count(queries, after)
            if announce:
                await self._database.announce(queries, after.id, after.revision)

    async def load(self, room_id: str) -> Room | None:
        async with self._database.reading() as queries:
            found = await queries.rows("SELECT * FROM rooms WHERE id = $1", room_id)
            if not found:
                return None
            row, snapshot = found[0], Snapshot.model_validate_json(found[0]["snapshot"])
            players, tables = [
                await queries.rows(f"SELECT * FROM {t} WHERE room = $1 ORDER BY position", room_id)
                for t in ("players", "tables")
            ]
            this_round = await _entries(queries, room_id, snapshot.dealt_at)
        room = Room(
            id=room_id,
            code=row["code"],
            home=_place(row),
            options=snapshot.options(),
            seats=tuple(snapshot.empty_seats()),
            tables=tuple(map(_place, tables)),
            since=snapshot.since,
            follows=row["follows"],
            closed=row["status"] == "closed",
            paused=row["status"] == "paused",
            revision=row["revision"],
        )
        for player in players:
            room = _with_player(room, player)
        return snapshot.fill(room, this_round)

    async def entries(self, room_id: str) -> list[str]:
        """The whole of a room's record."""
        return await _entries(self._database, room_id, 0)

    async def revision(self, room_id: str) -> int | None:
        found: int | None = await value(
            self._database, "SELECT revision FROM rooms WHERE id = $1", room_id
        )
        return found

    async def unsettled(self, holds: Callable[[int], bool]) -> dict[str, int]:
        """The revision of each room that is live here, or whose last screen is still to show."""
        rows = await self._database.rows(
            "SELECT t.server, r.id, r.revision FROM tables t JOIN rooms r ON r.id = t.room "
            "WHERE t.settled = 0"
        )
        return {room_id: revision for server, room_id, revision in rows if holds(server)}

    async def hosted_by(self, person: int, server: int) -> int | None:
        """The channel of the live room that someone hosts in a server."""
        channel: int | None = await value(
            self._database,
            "SELECT channel FROM players "
            "WHERE person = $1 AND status = 'live' AND role = 'host' AND server = $2",
            person,
            server,
        )
        return channel

    async def with_code(self, code: str) -> str | None:
        return await self._one(
            "SELECT id FROM rooms WHERE code = $1 AND status IN ('live', 'paused')", code
        )

    async def rematch_of(self, room_id: str) -> str | None:
        return await self._one("SELECT id FROM rooms WHERE follows = $1", room_id)

    async def live_in(self, channel: int) -> str | None:
        return await self._one("SELECT room FROM tables WHERE channel = $1 AND holds = 1", channel)

    async def latest_in(self, place: Place, *statuses: Status) -> str | None:
        """The room that last had a table in a channel, of those with one of these statuses."""
        # CROSS JOIN makes SQLite start from the channel, not from every room with the status.
        return await self._one(
            "SELECT r.id FROM tables t CROSS JOIN rooms r "
            f"WHERE r.id = t.room AND t.server = $1 AND t.channel = $2 "
            f"AND r.status IN {_listed(statuses)} ORDER BY t.holds DESC, r.status_at DESC LIMIT 1",
            *place,
        )

    async def with_table_in(self, server: int) -> list[tuple[str, Place]]:
        """The tables of a server's live and paused rooms."""
        rows = await self._database.rows(
            "SELECT t.room, t.server, t.channel FROM tables t CROSS JOIN rooms r "
            "WHERE r.id = t.room AND t.server = $1 AND r.status IN ('live', 'paused')",
            server,
        )
        return [(row["room"], _place(row)) for row in rows]

    async def of_person(self, person: int, status: Status, limit: int = 25) -> list[str]:
        """Rooms in which someone has or had a seat, latest first."""
        return await self._all(
            "SELECT room FROM players WHERE person = $1 AND status = $2 AND seat IS NOT NULL "
            "ORDER BY status_at DESC LIMIT $3",
            person,
            status,
            limit,
        )

    async def unfinished_of(self, person: int) -> list[str]:
        """Every live or paused room that names someone."""
        return await self._all(
            "SELECT room FROM players WHERE person = $1 AND status IN ('live', 'paused')", person
        )

    async def paused_before(self, time: float) -> list[str]:
        return await self._all(
            "SELECT id FROM rooms WHERE status = 'paused' AND status_at <= $1", time
        )

    async def prune(self, ended_before: float, batch: int = 20) -> int:
        """Deletes some rooms with their moves and seats, and says how many. Results stay."""
        pruned = await self._all(
            "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms "
            "WHERE status IN ('over', 'closed') AND status_at <= $1 LIMIT $2) RETURNING id",
            ended_before,
            batch,
        )
        return len(pruned)

    async def _all(self, sql: str, *values: object) -> list[str]:
        return [row[0] for row in await self._database.rows(sql, *values)]

    async def _one(self, sql: str, *values: object) -> str | None:
        return next(iter(await self._all(sql, *values)), None)


def _status(room: Room) -> Status:
    if room.ended:
        return "closed" if room.closed else "over"
    return "paused" if room.paused else "live"


def _listed(statuses: tuple[Status, ...]) -> str:
    return "(" + ", ".join(f"'{status}'" for status in statuses) + ")"


def _place(row: Row) -> Place:
    return Place(row["server"], row["channel"])


async def _entries(queries: Queries, room_id: str, start: int) -> list[str]:
    sql = "SELECT entry FROM moves WHERE room = $1 AND number >= $2 ORDER BY number"
    return [entry for (entry,) in await queries.rows(sql, room_id, start)]


async def _insert(queries: Queries, room: Room) -> None:
    await ensure_server(queries, room.home.server)
    await queries.rows(
        f"INSERT INTO rooms VALUES ({marks(9)})",
        *(room.id, room.code, *room.home, room.follows, _status(room), room.since),
        *(room.revision, Snapshot.of(room).model_dump_json()),
    )


async def _update(queries: Queries, before: Room, after: Room) -> None:
    if not await queries.rows(
        "UPDATE rooms SET revision = $3, snapshot = $4 WHERE id = $1 AND revision = $2 RETURNING 1",
        *(after.id, before.revision, after.revision, Snapshot.of(after).model_dump_json()),
    ):
        raise Conflict(f"room {after.id} is past revision {before.revision}")
    if _status(before) != _status(after):
        sql = "UPDATE rooms SET status = $2, status_at = $3 WHERE id = $1"
        await queries.rows(sql, after.id, _status(after), after.since)


def _players(room: Room) -> list[tuple[Person, int | None, str, Tally]]:
    seated = [
        (seat.person, number, "host" if number == room.host else "seated", seat.tally)
        for number, seat in enumerate(room.seats)
        if seat.person
    ]
    gone = [(g.person, g.seat, "kicked" if g.kicked else "left", g.tally) for g in room.departures]
    return [*seated, *gone]


async def _save_players(queries: Queries, room: Room) -> None:
    await queries.rows("DELETE FROM players WHERE room = $1", room.id)
    status = (_status(room), room.since)
    await queries.many(
        f"INSERT INTO players VALUES ({marks(15)})",
        [
            (room.id, p.id, p.name, p.username, p.avatar, *p.place, seat, role, n, *tally, *status)
            for n, (p, seat, role, tally) in enumerate(_players(room))
        ],
    )


def _with_player(room: Room, row: Row) -> Room:
    person = Person(row["person"], row["name"], _place(row), row["username"], row["avatar"])
    tally, seat = Tally(row["rounds_won"], row["catches"], row["caught"]), row["seat"]
    if row["role"] in ("host", "seated"):
        return room.with_seat(seat, room.seats[seat]._replace(person=person, tally=tally))
    gone = Departure(person, seat, row["role"] == "kicked", tally)
    return room._replace(departures=(*room.departures, gone))


async def _save_tables(queries: Queries, before: Room | None, room: Room) -> None:
    had = before.tables if before else ()
    await queries.many(
        "DELETE FROM tables WHERE room = $1 AND channel = $2",
        [(room.id, place.channel) for place in had if place not in room.tables],
    )
    for position, place in enumerate(room.tables):
        if place not in had:
            await ensure_server(queries, place.server)
        try:
            await queries.rows(
                "INSERT INTO tables (room, server, channel, position, holds) "
                "VALUES ($1, $2, $3, $4, $5) ON CONFLICT (room, channel) "
                "DO UPDATE SET position = $4, holds = $5, settled = 0",
                *(room.id, *place, position, int(room.live)),
            )
        except Conflict:
            raise ChannelTaken(place) from None
