"""The daily deal's secret, and its scores."""

from bot.rooms import daily
from bot.rooms.daily import DailyBoard, DailyRecord, DailyScore
from bot.rooms.options import Daily
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.store.database import Database, Queries, insert, value
from bot.store.servers import use_server

_BOARD = """
    SELECT * FROM (
        SELECT dailies.*, count(*) OVER () AS players,
            rank() OVER (ORDER BY score * $3) AS place,
            count(*) OVER (PARTITION BY score) AS level,
            row_number() OVER (ORDER BY score * $3, streak DESC, person) AS line
        FROM daily_boards JOIN dailies USING (day, person)
        WHERE server = $1 AND day = $2 AND person NOT IN (SELECT person FROM bans WHERE server = $1)
            AND late = 0
    ) AS listed WHERE (place <= $4 AND line <= 2 * $4) OR person = $5 ORDER BY line
"""
_NOTE_PLAYED = """
    INSERT INTO daily_days (server, day)
    SELECT server, day FROM daily_boards JOIN dailies USING (day, person)
    WHERE day = $1 AND person = $2 ON CONFLICT DO NOTHING
"""
_ADD_TO_RECORD = """
    INSERT INTO daily_records AS old VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person) DO UPDATE SET
        best_streak = CASE WHEN old.best_streak > $2 THEN old.best_streak ELSE $2 END,
        beaten = old.beaten + $3, matched = old.matched + $4, missed = old.missed + $5
"""


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self, fresh: str) -> str:
        """`fresh` becomes the secret, unless there is one already."""
        sql = "INSERT INTO notes VALUES ('daily secret', $1) ON CONFLICT (name) DO NOTHING"
        await self._database.rows(sql, fresh)
        sql = "SELECT note FROM notes WHERE name = 'daily secret'"
        return str(await value(self._database, sql))

    async def is_net(self, day: int) -> bool:
        """A day that an earlier release began is scored to its end as that release scored it."""
        sql = "SELECT note FROM notes WHERE name = 'last daily without leftovers'"
        return daily.game_of(day).winner_collects and day > int(
            await value(self._database, sql) or 0
        )

    async def enter(self, day: int, who: Person, now: float) -> None:
        """Someone's score is listed in every server where they ask for that day's deal."""
        async with self._database.transaction() as queries:
            await use_server(queries, who.place.server, now)
            await queries.rows(
                "INSERT INTO daily_boards VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                *(who.place.server, day, who.id),
            )
            await queries.rows(_NOTE_PLAYED, day, who.id)

    async def board(self, server: int, day: int, most: int, asker: int = 0) -> DailyBoard:
        """Lists `most` places, in twice as many lines at most, without the barred or the late."""
        sign = -1 if daily.game_of(day).winner_collects else 1
        rows = await self._database.rows(_BOARD, server, day, sign, most, asker)
        scores = [
            DailyScore(
                row["place"],
                Person(
                    row["person"], row["name"], Place(server, 0), row["username"], row["avatar"]
                ),
                row["score"],
                row["streak"],
                row["level"],
            )
            for row in rows
        ]
        own = next((each for each in scores if each.person.id == asker), None)
        players = rows[0]["players"] if rows else 0
        best = [each for each in scores[: 2 * most] if each.place <= most]
        return DailyBoard(day, players, best, own, await self.is_net(day))

    async def record(self, person: int, today: int) -> DailyRecord:
        sql = "SELECT day, streak FROM dailies WHERE person = $1 AND day > $2"
        week = {row[0]: row[1] for row in await self._database.rows(sql, person, today - 7)}
        sql = "SELECT best_streak, beaten, matched, missed FROM daily_records WHERE person = $1"
        kept = await self._database.rows(sql, person)
        streak = week.get(today) or await _streak_before(self._database, person, today)
        return DailyRecord(len(week), streak, *(kept[0] if kept else ()))

    async def owed_a_post(self, day: int) -> list[Place]:
        """Returns the channels that are still to be told how that day's deal went."""
        rows = await self._database.rows(
            "SELECT id, daily_channel FROM daily_days JOIN servers ON id = server "
            "WHERE day = $1 AND daily_channel IS NOT NULL AND NOT EXISTS "
            "(SELECT 1 FROM messages m WHERE m.server = id AND kind = 'daily' AND told = $2)",
            *(day, str(day)),
        )
        return [Place(*row) for row in rows]

    async def days_running(self, server: int, day: int) -> int:
        sql = "SELECT day FROM daily_days WHERE server = $1"
        played = {each for (each,) in await self._database.rows(sql, server)}
        return daily.days_running(played, day, await _days_off(self._database))

    async def note_days_off(self, days: range) -> None:
        sql = "INSERT INTO days_off VALUES ($1) ON CONFLICT DO NOTHING"
        await self._database.many(sql, [(day,) for day in days])

    async def prune(self, before_day: int) -> None:
        """Scores that a streak may yet go on from are kept, however long the bot was off."""
        before_day = daily.last_open(before_day + 1, await _days_off(self._database))
        for table in ("daily_boards", "dailies"):
            await self._database.rows(f"DELETE FROM {table} WHERE day < $1", before_day)


async def _days_off(queries: Queries) -> set[int]:
    return {day for (day,) in await queries.rows("SELECT day FROM days_off")}


async def _streak_before(queries: Queries, person: int, day: int) -> int:
    """Returns the streak that playing on a day would continue."""
    sql = (
        "SELECT streak FROM dailies WHERE person = $1 AND day >= $2 AND day < $3 ORDER BY day DESC"
    )
    since = daily.last_open(day, await _days_off(queries))
    return int(await value(queries, sql, person, since, day) or 0)


async def count(queries: Queries, room: Room, deal: Daily) -> None:
    """Stores the score in the transaction that ends the room, so that it counts exactly once."""
    if (score := daily.score(room)) is None:
        return
    (who,), day, lead = room.people, deal.day, daily.lead(deal, score)
    streak = 1 + await _streak_before(queries, who.id, day)
    face = {"name": who.name, "username": who.username, "avatar": who.avatar}
    late = int(room.since >= deal.ends)
    await insert(
        queries,
        "dailies",
        [{"person": who.id, "day": day, "score": score, "streak": streak, "late": late} | face],
    )
    # By the next day the deal's cards can be read, so a late score is not set against par.
    against_par = [each and not late for each in (lead > 0, lead == 0, lead < 0)]
    await queries.rows(_ADD_TO_RECORD, who.id, streak, *map(int, against_par))
    await queries.rows(_NOTE_PLAYED, day, who.id)
