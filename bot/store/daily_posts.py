"""Which servers are owed a post about a day's deal."""

from itertools import count

from bot.rooms.venue import Place
from bot.store.database import Database


class DailyPostStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def due(self, day: int, tried_since: float) -> list[Place]:
        """A post that was tried before `tried_since`, with no known outcome, is not due again."""
        rows = await self._database.rows(
            "SELECT server, daily_channel FROM daily_days JOIN servers ON id = server "
            "WHERE day = $1 AND daily_channel IS NOT NULL AND posted = 0 "
            "AND (tried_at IS NULL OR tried_at > $2)",
            *(day, tried_since),
        )
        return [Place(*row) for row in rows]

    async def days_running(self, server: int, day: int) -> int:
        sql = "SELECT day FROM daily_days WHERE server = $1"
        played = {each for (each,) in await self._database.rows(sql, server)}
        return next(back for back in count() if day - back not in played)

    async def note_trying(self, server: int, day: int, now: float) -> bool:
        """Returns False if an earlier try is still in doubt."""
        sql = (
            "UPDATE daily_days SET tried_at = $3 "
            "WHERE server = $1 AND day = $2 AND tried_at IS NULL"
        )
        return bool(await self._database.count(sql, server, day, now))

    async def note_failed(self, server: int, day: int) -> None:
        await self._set("tried_at = NULL", server, day)

    async def note_posted(self, server: int, day: int) -> None:
        await self._set("posted = 1", server, day)

    async def _set(self, change: str, server: int, day: int) -> None:
        sql = f"UPDATE daily_days SET {change} WHERE server = $1 AND day = $2"
        await self._database.rows(sql, server, day)
