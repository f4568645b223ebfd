"""A room as rows, and back."""

import json
from typing import Literal

from bot.errors import Unavailable
from bot.rooms.room import Room
from bot.rooms.settling import as_counted
from bot.rooms.venue import Place
from bot.store import dailies, results
from bot.store.database import Queries, SqlRow, insert, value
from bot.store.errors import ChannelTaken, Conflict
from bot.store.player_rows import PlayerRow, players_of, with_players
from bot.store.servers import ensure_server, use_server
from bot.store.snapshot import Snapshot

Status = Literal["live", "paused", "over", "closed"]


async def write_room(queries: Queries, before: Room | None, after: Room) -> None:
    """Writes only what changed. For most moves that is two rows."""
    players = players_of(after)
    snapshot = _snapshot(after, players)
    await (
        _update(queries, before, after, snapshot) if before else _insert(queries, after, snapshot)
    )
    first = after.entries - len(after.unsaved)
    await queries.many(
        "INSERT INTO moves VALUES ($1, $2, $3)",
        [(after.id, number, entry) for number, entry in enumerate(after.unsaved, first)],
    )
    moved_on = before is None or _status(before) != _status(after)
    # Someone may have been forgotten from an ended room, which moves the others' positions.
    if moved_on or after.ended or (before and players_of(before) != players):
        await _save_players(queries, after, players)
    if moved_on or not after.live or (before and before.tables != after.tables):
        await _save_tables(queries, before, after)
    if moved_on and after.phase == "over":
        await _count(queries, after)


async def read_room(queries: Queries, room_id: str) -> Room | None:
    found = await queries.rows("SELECT * FROM rooms WHERE id = $1", room_id)
    if not found:
        return None
    row, snapshot = found[0], Snapshot.model_validate_json(found[0]["snapshot"])
    players, tables = [
        await queries.rows(f"SELECT * FROM {table} WHERE room = $1 ORDER BY position", room_id)
        for table in ("players", "tables")
    ]
    room = Room(
        id=room_id,
        code=row["code"],
        home=_place(row),
        options=snapshot.options(),
        seats=tuple(snapshot.empty_seats()),
        tables=tuple(map(_place, tables)),
        since=snapshot.since,
        follows=row["follows"],
        closed=row["status"] == "closed" and not snapshot.entries,
        revision=row["revision"],
    )
    ids = {player["position"]: player["person"] for player in players}
    room = snapshot.fill(
        with_players(room, players), ids, await read_entries(queries, room_id, snapshot.dealt_at)
    )
    _check(room)
    if room.phase == "over" and not room.result:
        room = room._replace(result=as_counted(room, await results.of_room(queries, room_id)))
    return room._replace(paused=row["status"] != "live" and not room.ended)


async def store_old_results(queries: Queries, person: int) -> None:
    """Stores the result of each of someone's matches for which an earlier release stored none.

    Such a result is rebuilt from its people's rows, so it must be fixed before one is deleted.
    """
    sql = (
        "SELECT id, snapshot FROM players p JOIN rooms ON id = room "
        "WHERE person = $1 AND p.status = 'over'"
    )
    for room_id, text in await queries.rows(sql, person):
        try:
            room = None if json.loads(text).get("result") else await read_room(queries, room_id)
        except Unavailable:
            raise
        except Exception:  # An unreadable room must not keep anyone from being forgotten.
            continue
        if room:
            players = players_of(room)
            await _update(queries, room, room, _snapshot(room, players))
            await _save_players(queries, room, players)


def _snapshot(room: Room, players: list[PlayerRow]) -> str:
    return Snapshot.of(room, [each.person.id for each in players]).model_dump_json()


def _check(room: Room) -> None:
    """Raises `ValueError` for what would read back, and then fail at every tap or timer."""
    seats = range(len(room.seats))
    if seats and room.host not in seats:
        raise ValueError("the host has no seat")
    if room.lapse and not {room.lapse.held, room.lapse.spotter} <= {None, *seats}:
        raise ValueError("a catch is by no seat")
    if any(seat not in seats for cards in room.cut for seat in cards):
        raise ValueError("the cut has other seats")


def _status(room: Room) -> Status:
    if room.ended:
        return "closed" if room.closed else "over"
    return "paused" if room.paused else "live"


def _place(row: SqlRow) -> Place:
    return Place(row["server"], row["channel"])


async def read_entries(queries: Queries, room_id: str, start: int) -> list[str]:
    sql = "SELECT entry FROM moves WHERE room = $1 AND number >= $2 ORDER BY number"
    return [entry for (entry,) in await queries.rows(sql, room_id, start)]


async def _insert(queries: Queries, room: Room, snapshot: str) -> None:
    await ensure_server(queries, room.home.server)
    row = {
        "id": room.id,
        "code": room.code,
        **room.home._asdict(),
        "follows": room.follows,
        "status": _status(room),
        "status_at": room.since,
        "revision": room.revision,
        "snapshot": snapshot,
    }
    await insert(queries, "rooms", [row])


async def _update(queries: Queries, before: Room, after: Room, snapshot: str) -> None:
    if not await queries.count(
        "UPDATE rooms SET revision = $3, snapshot = $4 WHERE id = $1 AND revision = $2",
        *(after.id, before.revision, after.revision, snapshot),
    ):
        raise Conflict(f"room {after.id} is past revision {before.revision}")
    if _status(before) != _status(after):
        sql = "UPDATE rooms SET status = $2, status_at = $3, follows = $4 WHERE id = $1"
        await queries.rows(sql, after.id, _status(after), after.since, after.follows)


async def _count(queries: Queries, room: Room) -> None:
    if room.options.daily:
        await dailies.count(queries, room, room.options.daily)
    else:
        await results.count(queries, room)


async def _save_players(queries: Queries, room: Room, players: list[PlayerRow]) -> None:
    await queries.rows("DELETE FROM players WHERE room = $1", room.id)
    status = {"room": room.id, "status": _status(room), "status_at": room.since}
    rows = [{**each.row(), **status, "position": n} for n, each in enumerate(players)]
    await insert(queries, "players", rows)


async def _save_tables(queries: Queries, before: Room | None, room: Room) -> None:
    had = before.tables if before else ()
    gone = [(room.id, place.channel) for place in had if place not in room.tables]
    await queries.many("DELETE FROM tables WHERE room = $1 AND channel = $2", gone)
    # Their messages become litter in the same commit, since no restart would show them again.
    await queries.many(
        "UPDATE messages SET litter = litter || ' ' || CAST(message AS TEXT), message = NULL "
        "WHERE owner = $1 AND channel = $2 AND channel > 0 AND message IS NOT NULL",
        gone,
    )
    for position, place in enumerate(room.tables):
        if place not in had:
            await use_server(queries, place.server, room.since)
        if room.holds_tables and not (before and before.holds_tables and place in had):
            sql = "SELECT tournament FROM kept_channels WHERE channel = $1"
            if await value(queries, sql, place.channel) not in (None, room.tournament):
                raise ChannelTaken(place, by_tournament=True)
        try:
            await queries.rows(
                "INSERT INTO tables (room, server, channel, position, holds, settled) "
                "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (room, channel) "
                "DO UPDATE SET position = $4, holds = $5, settled = $6",
                # A private table has no public message, and so no last screen to wait for.
                *(
                    room.id,
                    *place,
                    position,
                    int(room.holds_tables),
                    int(place.is_private and not room.live),
                ),
            )
        except Conflict:
            raise ChannelTaken(place) from None
