"""Who has asked to be pinged for games in each server, and when each was last pinged."""

from collections.abc import Collection

from bot.store.database import Database
from bot.store.servers import ensure_server


class GamePingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def has(self, server: int, person: int) -> bool:
        sql = "SELECT 1 FROM game_pings WHERE server = $1 AND person = $2"
        return bool(await self._database.look_up(sql, server, person))

    async def add(self, server: int, person: int) -> None:
        async with self._database.transaction() as queries:
            await ensure_server(queries, server)
            sql = "INSERT INTO game_pings (server, person) VALUES ($1, $2) ON CONFLICT DO NOTHING"
            await queries.rows(sql, server, person)

    async def remove(self, server: int, person: int) -> None:
        sql = "DELETE FROM game_pings WHERE server = $1 AND person = $2"
        await self._database.rows(sql, server, person)

    async def next_up(self, server: int, most: int, but: Collection[int]) -> list[int]:
        """Returns those who have waited longest for a ping, without anyone who is barred."""
        rows = await self._database.rows(
            "SELECT person FROM game_pings WHERE server = $1 "
            "AND person NOT IN (SELECT person FROM bans WHERE server = $1) "
            "ORDER BY pinged_at, person LIMIT $2",
            *(server, most + len(but)),
        )
        return [person for (person,) in rows if person not in but][:most]

    async def note_pinged(self, server: int, people: list[int], now: float) -> None:
        sql = "UPDATE game_pings SET pinged_at = $3 WHERE server = $1 AND person = $2"
        await self._database.many(sql, [(server, person, now) for person in people])
