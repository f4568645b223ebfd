"""Servers' settings, bans and seasons."""

import logging
from collections.abc import Callable
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field

from bot.rooms.pace import PACES, Pace
from bot.rooms.server import MatchSetting, RulesSetting, Server
from bot.store.database import Database, Queries, SqlRow
from cards.games import GAMES
from cards.length import Length
from cards.rules import Rules

log = logging.getLogger(__name__)


class _StoredSettings(BaseModel):
    matches: dict[str, tuple[str, bool]] = {}
    """This holds each game's length, and whether it is locked."""
    turn_time: int = 60
    rules: dict[str, tuple[frozenset[str], bool]] = {}
    """This holds each game's house rules, and whether they are locked."""
    house_rules: frozenset[str] = frozenset()
    """Settings stored before `rules` existed have these instead, for every game."""
    language: str | None = None
    channels: frozenset[int] = frozenset()
    guests: bool = True
    paces: Annotated[frozenset[Pace], Field(min_length=1)] = frozenset(PACES)
    zone: str | None = None
    role: int | None = None
    role_pinged_at: float = 0
    game_pings: bool = True

    @classmethod
    def of(cls, server: Server) -> Self:
        matches = {game: (str(length), lock) for game, (length, lock) in server.matches.items()}
        rules = {
            game: (chosen.house_rules, lock) for game, (chosen, lock) in server.house_rules.items()
        }
        return cls(**{**server._asdict(), "matches": matches, "rules": rules, "house_rules": ()})

    def rules_by_game(self) -> dict[str, RulesSetting]:
        shared = dict.fromkeys(GAMES, (self.house_rules, False)) if self.house_rules else {}
        return {
            game: RulesSetting(Rules.of(GAMES[game], spellings), locked)
            for game, (spellings, locked) in (shared | self.rules).items()
            if game in GAMES
        }


class Presence(NamedTuple):
    server: int
    has_bot: bool
    removed_at: float | None
    used_at: float | None


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, server: int) -> Server:
        rows = await self._database.look_up("SELECT * FROM servers WHERE id = $1", server)
        return _server(rows[0]) if rows else Server(server)

    async def change(self, server: int, change: Callable[[Server], Server]) -> Server:
        async with self._database.transaction() as queries:
            after = change(await lock_server(queries, server))
            await queries.rows(
                "UPDATE servers SET settings = $2, season = $3, daily_channel = $4 WHERE id = $1",
                *(server, _StoredSettings.of(after).model_dump_json()),
                *(after.season, after.daily_channel),
            )
        return after

    async def is_banned(self, server: int, person: int) -> bool:
        sql = "SELECT 1 FROM bans WHERE server = $1 AND person = $2"
        return bool(await self._database.look_up(sql, server, person))

    async def banned(self, server: int) -> list[int]:
        sql = "SELECT person FROM bans WHERE server = $1 ORDER BY person"
        return [person for (person,) in await self._database.rows(sql, server)]

    async def ban(self, server: int, person: int) -> None:
        async with self._database.transaction() as queries:
            await ensure_server(queries, server)
            sql = "INSERT INTO bans VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await queries.rows(sql, server, person)

    async def unban(self, server: int, person: int) -> bool:
        """Lifts a ban, and returns False if there was none."""
        sql = "DELETE FROM bans WHERE server = $1 AND person = $2"
        return bool(await self._database.count(sql, server, person))

    async def presences(self) -> list[Presence]:
        """Returns a presence for every server that has any data."""
        rows = await self._database.rows("SELECT id, has_bot, removed_at, used_at FROM servers")
        return [Presence(server, bool(has_bot), *times) for server, has_bot, *times in rows]

    async def set_removed(self, server: int, at: float | None) -> None:
        """Notes when the bot left a server or, if `at` is None, that it is there."""
        sql = (
            "INSERT INTO servers (id, removed_at, has_bot) VALUES ($1, $2, $3) "
            "ON CONFLICT (id) DO UPDATE SET removed_at = $2, has_bot = $3"
        )
        await self._database.rows(sql, server, at, int(at is None))
        if at is not None:  # A server that adds the bot again is welcomed again.
            sql = "DELETE FROM messages WHERE server = $1 AND kind = 'welcome'"
            await self._database.rows(sql, server)

    async def delete(self, server: int, batch: int = 20) -> None:
        """Deletes a server and all its data. Rooms go a few at a time, so that taps get a turn."""
        while await self._database.count(
            "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE server = $1 LIMIT $2)",
            *(server, batch),
        ):
            pass
        await self._database.rows("DELETE FROM servers WHERE id = $1", server)


async def ensure_server(queries: Queries, server: int) -> None:
    await queries.rows("INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING", server)


async def use_server(queries: Queries, server: int, now: float) -> None:
    """Notes that people play in a server, so its data is no longer waiting to be deleted."""
    await queries.rows(
        "INSERT INTO servers (id, used_at) VALUES ($1, $2) "
        "ON CONFLICT (id) DO UPDATE SET used_at = $2, removed_at = NULL",
        *(server, now),
    )


async def lock_server(queries: Queries, server: int) -> Server:
    """Until the transaction ends, nobody else changes its settings or standings."""
    await ensure_server(queries, server)
    await queries.rows("UPDATE servers SET season = season WHERE id = $1", server)
    return _server((await queries.rows("SELECT * FROM servers WHERE id = $1", server))[0])


def _server(row: SqlRow) -> Server:
    bare = Server(row["id"], season=row["season"], daily_channel=row["daily_channel"])
    try:
        return _with_settings(bare, _StoredSettings.model_validate_json(row["settings"]))
    except ValueError as error:
        log.warning(
            "Server %d has unreadable settings, so the defaults apply: %s", row["id"], error
        )
        return bare


def _with_settings(server: Server, stored: _StoredSettings) -> Server:
    matches = {
        game: MatchSetting(Length.parse(length), locked)
        for game, (length, locked) in stored.matches.items()
    }
    plain = stored.model_dump(exclude={"matches", "rules", "house_rules"})
    return server._replace(matches=matches, house_rules=stored.rules_by_game(), **plain)
