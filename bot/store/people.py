"""People's own settings, and forgetting them."""

from bot.rooms.preferences import Preferences
from bot.rooms.venue import Place
from bot.store.database import Database
from bot.store.room_rows import store_old_results

_PERSONAL = (
    "results",
    "standings",
    "feats",
    "game_pings",
    "preferences",
    "entrants",
    "titles",
    "dailies",
    "daily_boards",
    "daily_records",
)


_NAMING = """
    SELECT room FROM players WHERE person = $1 AND status IN ('over', 'closed', 'shelved')
    UNION SELECT later.room FROM results own JOIN results later
        ON later.evening = own.evening AND later.ended_at > own.ended_at WHERE own.person = $1
"""
"""The ended rooms whose screens may name someone: their own, and the rest of their evenings."""


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, person: int) -> Preferences:
        sql = "SELECT pings, text_only, dm, draw_for_me FROM preferences WHERE person = $1"
        rows = await self._database.look_up(sql, person)
        return Preferences(*map(bool, rows[0])) if rows else Preferences()

    async def set_preferences(self, person: int, preferences: Preferences) -> None:
        await self._database.rows(
            "INSERT INTO preferences (person, pings, text_only, dm, draw_for_me) "
            "VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person) "
            "DO UPDATE SET pings = $2, text_only = $3, dm = $4, draw_for_me = $5",
            *(person, *map(int, preferences)),
        )

    async def forget(self, person: int) -> list[str]:
        """Deletes all of a person except bans, and seats that unfinished rooms give up later.

        Returns the ended rooms that named them. Each of those owes its tables a new last screen.
        """
        ended = "FROM players WHERE person = $1 AND status NOT IN ('live', 'paused')"
        async with self._database.transaction() as queries:
            await store_old_results(queries, person)
            naming = await queries.rows(
                f"SELECT id, status FROM rooms WHERE id IN ({_NAMING})", person
            )
            rooms = [(room_id,) for room_id, _ in naming]
            await queries.many("UPDATE rooms SET revision = revision + 1 WHERE id = $1", rooms)
            await queries.many(
                "UPDATE tables SET settled = 0 WHERE room = $1 AND channel > 0",
                [(room_id,) for room_id, status in naming if status == "over"],
            )
            await queries.rows(f"DELETE {ended}", person)
            private = Place.private(0, person).channel
            await queries.rows("DELETE FROM tables WHERE channel = $1", private)
            await queries.rows("DELETE FROM messages WHERE channel < 0 AND channel = $1", private)
            await queries.rows("UPDATE rooms SET channel = 0 WHERE channel = $1", private)
            await queries.rows("UPDATE results SET channel = NULL WHERE channel = $1", private)
            for table in _PERSONAL:
                await queries.rows(f"DELETE FROM {table} WHERE person = $1", person)
        await self._database.scrub()
        return [room_id for room_id, status in naming if status == "over"]
