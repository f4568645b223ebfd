"""What results say when read together: an evening's wins, rivalries, and a server's feats."""

from bot.rooms.aftermath import Aftermath, Feat, Rivalry, feats
from bot.rooms.highlights import FEATS
from bot.rooms.pace import EVENING
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.store.database import Database, Queries, insert, value

_NOT_BARRED = "person NOT IN (SELECT person FROM bans WHERE server = $1)"

# CROSS JOIN makes SQLite start from the person's own results.
_RIVALRIES = """
    SELECT theirs.person, max(name),
        sum(CASE WHEN mine.place < theirs.place THEN 1 ELSE 0 END),
        sum(CASE WHEN mine.place > theirs.place THEN 1 ELSE 0 END)
    FROM results mine CROSS JOIN results theirs CROSS JOIN standings s
    WHERE mine.person = $3 AND mine.server = $1 AND mine.season = $2
        AND theirs.room = mine.room AND mine.place <> theirs.place
        AND s.server = $1 AND s.season = $2 AND s.game = theirs.game AND s.person = theirs.person
        AND (mine.team IS NULL OR mine.team <> theirs.team)
        AND theirs.person NOT IN (SELECT person FROM bans WHERE server = $1)
    GROUP BY theirs.person
"""


class EveningStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def aftermath(self, room_id: str) -> Aftermath:
        """Later matches do not change it."""
        sql = (
            "SELECT person, rating, gained, evening, ended_at, server FROM results WHERE room = $1"
        )
        rows = await self._database.look_up(sql, room_id)
        if not rows:
            return Aftermath()
        sql = "SELECT kind, beaten FROM feats WHERE room = $1 AND beaten IS NOT NULL"
        beaten = {row["kind"]: row["beaten"] for row in await self._database.look_up(sql, room_id)}
        ratings = {row[0]: (row[1], row[2]) for row in rows if row["rating"] is not None}
        evening, ended_at, server = tuple(rows[0])[3:]
        first = evening in (None, room_id)
        return Aftermath(
            () if first else await self._wins(server, evening, ended_at), ratings, beaten
        )

    async def rivalries(self, server: Server, person: int) -> dict[int, Rivalry]:
        """Returns someone's record in the season against each rival, in both games together."""
        rows = await self._database.rows(_RIVALRIES, server.id, server.season, person)
        return {rival: Rivalry(*record) for rival, *record in rows}

    async def feats(self, server: Server) -> tuple[Feat, ...]:
        rows = await self._database.rows(
            "SELECT kind, size, name FROM feats "
            "JOIN standings USING (server, season, game, person) "
            f"WHERE server = $1 AND season = $2 AND {_NOT_BARRED} ORDER BY size",
            *(server.id, server.season),
        )
        best = {row["kind"]: Feat(*row) for row in rows}
        return tuple(best[kind] for kind in FEATS if kind in best)

    async def _wins(
        self, server: int, evening: str, until: float
    ) -> tuple[tuple[Person, int], ...]:
        rows = await self._database.rows(
            "SELECT person, max(name), max(username), sum(won) AS wins FROM results "
            "JOIN standings USING (server, season, game, person) "
            f"WHERE evening = $2 AND ended_at <= $3 AND {_NOT_BARRED} "
            "GROUP BY person ORDER BY sum(won) DESC, person",
            *(server, evening, until),
        )
        place = Place(server, 0)
        return tuple((Person(id_, name, place, user), wins) for id_, name, user, wins in rows)


async def evening_of(queries: Queries, room: Room, people: list[int]) -> str:
    """A match continues the evening of any player who lately finished one in its channel.

    Otherwise it begins an evening, which goes by its id.
    """
    rows = await queries.rows(
        "SELECT person, evening FROM results WHERE channel = $1 AND ended_at > $2 "
        "ORDER BY ended_at DESC",
        *(room.home.channel, room.since - EVENING),
    )
    return next((str(evening) for person, evening in rows if person in people), room.id)


async def count_feats(queries: Queries, server: Server, room: Room) -> None:
    for feat, person in feats(room):
        best = await value(
            queries,
            f"SELECT max(size) FROM feats WHERE server = $1 AND season = $2 AND kind = $3 "
            f"AND {_NOT_BARRED}",
            *(server.id, server.season, feat.kind),
        )
        if feat.size > (best or 0):
            board = {"server": server.id, "season": server.season, "game": room.game.key}
            row = {"room": room.id, "kind": feat.kind, "person": person, "size": feat.size}
            await insert(queries, "feats", [{**board, **row, "beaten": best}])
