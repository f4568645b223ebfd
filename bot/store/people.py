"""People's own settings, and forgetting them."""

from bot.rooms.preferences import Preferences
from bot.rooms.venue import Place
from bot.store.database import Database
from bot.store.room_rows import store_old_results

_PERSONAL = (
    "results",
    "standings",
    "preferences",
    "entrants",
    "titles",
    "dailies",
    "daily_boards",
    "daily_records",
)


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, person: int) -> Preferences:
        sql = "SELECT pings, text_only, dm FROM preferences WHERE person = $1"
        rows = await self._database.look_up(sql, person)
        return Preferences(*map(bool, rows[0])) if rows else Preferences()

    async def set_preferences(self, person: int, preferences: Preferences) -> None:
        await self._database.rows(
            "INSERT INTO preferences (person, pings, text_only, dm) VALUES ($1, $2, $3, $4) "
            "ON CONFLICT (person) DO UPDATE SET pings = $2, text_only = $3, dm = $4",
            *(person, *map(int, preferences)),
        )

    async def forget(self, person: int) -> None:
        """Deletes all of a person except bans, and seats that unfinished rooms give up later."""
        ended = "FROM players WHERE person = $1 AND status NOT IN ('live', 'paused')"
        async with self._database.transaction() as queries:
            await store_old_results(queries, person)
            await queries.rows(
                f"UPDATE rooms SET revision = revision + 1 WHERE id IN (SELECT room {ended})",
                person,
            )
            await queries.rows(f"DELETE {ended}", person)
            private = Place.private(0, person).channel
            await queries.rows("DELETE FROM tables WHERE channel = $1", private)
            await queries.rows("DELETE FROM messages WHERE channel < 0 AND channel = $1", private)
            await queries.rows("UPDATE rooms SET channel = 0 WHERE channel = $1", private)
            for table in _PERSONAL:
                await queries.rows(f"DELETE FROM {table} WHERE person = $1", person)
        await self._database.scrub()
