"""Finished matches' results, and the stats and leaderboards made of them."""

from bot.rooms.ratings import after_match
from bot.rooms.room import Room
from bot.rooms.server import Server
from bot.rooms.stats import AgainstHouse, Ranked, Stats, counted
from bot.store.database import Database, Queries, SqlRow, insert, marks, value
from bot.store.evenings import count_feats, evening_of
from bot.store.servers import lock_server
from cards.games import Game
from cards.house import LEVELS

_BOARD = "server = $1 AND season = $2 AND game = $3"
_RANKED = (
    f"FROM standings WHERE {_BOARD} AND rated_matches > 0 "
    "AND person NOT IN (SELECT person FROM bans WHERE server = $1)"
)
_ALONE = f"FROM results WHERE {_BOARD} AND person = $4 AND level IS NOT NULL"

_RECENT = f"""
    WITH recent AS (
        SELECT person, count(*) AS played, sum(won) AS won FROM results
        WHERE {_BOARD} AND rated = 1 AND ended_at >= $4 GROUP BY person
    ), listed AS (
        SELECT *, rank() OVER (ORDER BY won DESC, played) AS place,
            row_number() OVER (ORDER BY won DESC, played, rating DESC, person) AS line
        FROM recent JOIN (SELECT * {_RANKED}) AS ranked USING (person)
    )
"""


class ResultStore:
    """Each query is of the season that `server` is in. Whoever is barred there is not ranked."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def stats(self, server: Server, game: Game, person: int) -> Stats:
        return await _stats(self._database, server, game, person)

    async def recent_places(self, server: Server, game: Game, person: int) -> list[int | None]:
        """Returns a person's last five places, latest first, with None for a match they left."""
        rows = await self._database.rows(
            f"SELECT place, left_early FROM results WHERE {_BOARD} AND person = $4 "
            "ORDER BY ended_at DESC LIMIT 5",
            *(server.id, server.season, game.key, person),
        )
        return [None if left else place for place, left in rows]

    async def levels(self, server: Server, game: Game, person: int) -> list[AgainstHouse]:
        sql = f"SELECT level, sum(won), count(*) {_ALONE} GROUP BY level"
        rows = await self._database.rows(sql, server.id, server.season, game.key, person)
        return sorted((AgainstHouse(*row) for row in rows), key=lambda it: LEVELS.index(it.level))

    async def latest_alone(
        self, server: Server, game: Game, person: int, most: int
    ) -> list[AgainstHouse]:
        """Returns one result for each of a person's latest matches against the house alone."""
        sql = f"SELECT level, won, 1 {_ALONE} ORDER BY ended_at DESC LIMIT $5"
        rows = await self._database.rows(sql, server.id, server.season, game.key, person, most)
        return [AgainstHouse(*row) for row in rows]

    async def titles(self, server: int, person: int) -> int:
        sql = "SELECT count(*) FROM titles WHERE person = $1 AND server = $2"
        return int(await value(self._database, sql, person, server))

    async def ranked_count(self, server: Server, game: Game) -> int:
        sql = f"SELECT count(*) {_RANKED}"
        return int(await value(self._database, sql, server.id, server.season, game.key))

    async def leaders(self, server: Server, game: Game, skip: int, count: int) -> list[Ranked]:
        rows = await self._database.rows(
            f"SELECT * {_RANKED} ORDER BY rating DESC, person LIMIT $4 OFFSET $5",
            *(server.id, server.season, game.key, count, skip),
        )
        leaders: list[Ranked] = []
        for place, stats in enumerate(map(_from_row, rows), skip + 1):
            if not leaders:
                leaders.append(await self._ranked(server, game, stats))
            else:
                tied = leaders[-1].stats.rating == stats.rating
                leaders.append(Ranked(leaders[-1].place if tied else place, stats))
        return leaders

    async def rank(self, server: Server, game: Game, stats: Stats) -> Ranked | None:
        sql = f"SELECT 1 {_RANKED} AND person = $4"
        listed = await self._database.rows(sql, server.id, server.season, game.key, stats.person)
        return await self._ranked(server, game, stats) if listed else None

    async def count_since(self, server: Server, game: Game, since: float) -> int:
        sql = f"{_RECENT} SELECT count(*) FROM listed"
        return int(await value(self._database, sql, server.id, server.season, game.key, since))

    async def leaders_since(
        self, server: Server, game: Game, since: float, lines: range, person: int
    ) -> tuple[list[Ranked], Ranked | None]:
        """Returns `lines` (from 0) and the person's own. Most wins lead, then fewest matches."""
        rows = await self._database.rows(
            f"{_RECENT} SELECT * FROM listed "
            "WHERE (line > $5 AND line <= $6) OR person = $7 ORDER BY line",
            *(server.id, server.season, game.key, since, lines.start, lines.stop, person),
        )
        own = next((_recent(row) for row in rows if row["person"] == person), None)
        return [_recent(row) for row in rows if row["line"] - 1 in lines], own

    async def _ranked(self, server: Server, game: Game, stats: Stats) -> Ranked:
        """Equal ratings share a place."""
        sql = f"SELECT count(*) {_RANKED} AND rating > $4"
        above = await value(self._database, sql, server.id, server.season, game.key, stats.rating)
        return Ranked(above + 1, stats)


async def count(queries: Queries, room: Room) -> None:
    """Stores the results in the transaction that ends the match, so that it counts exactly once."""
    if not (room.result and (finished := room.result.counted)):
        return
    server = await lock_server(queries, room.home.server)
    board = (server.id, server.season, room.game.key)
    people = [room.player(finish.person) for finish in finished]
    before = [await _stats(queries, server, room.game, who.id) for who, _ in people]
    after = [
        counted(stats, finish, *who)
        for stats, finish, who in zip(before, finished, people, strict=True)
    ]
    after = after_match(room, after)
    casual = room.kind.run_by_players
    evening = await evening_of(queries, room, [who.id for who, _ in people]) if casual else None
    results = [
        {
            "room": room.id,
            "person": finish.person,
            "server": server.id,
            "season": server.season,
            "game": room.game.key,
            "place": finish.place,
            "ended_at": room.since,
            "rated": now.rated_matches - was.rated_matches,
            "won": int(finish.won),
            "level": None if finish.late else room.result.level,
            "left_early": int(finish.how == "left"),
            "channel": room.home.channel if casual else None,
            "evening": evening,
            "team": finish.seat % room.teams if room.teams else None,
            "rating": now.rating if now.rated_matches > was.rated_matches else None,
            "gained": now.rating - was.rating,
        }
        for finish, was, now in zip(finished, before, after, strict=True)
    ]
    await insert(queries, "results", results)
    await count_feats(queries, server, room)
    columns = (*Stats._fields, "rating")
    await queries.many(
        f"INSERT INTO standings (server, season, game, {', '.join(columns)}) "
        f"VALUES ({marks(3 + len(columns))}) ON CONFLICT (server, season, game, person) "
        f"DO UPDATE SET {', '.join(f'{column} = excluded.{column}' for column in columns)}",
        [(*board, *stats, stats.rating) for stats in after],
    )


async def of_room(queries: Queries, room_id: str) -> dict[int, tuple[int, bool]]:
    """Returns the place that was counted for each person in a match, and whether they won."""
    rows = await queries.rows("SELECT person, place, won FROM results WHERE room = $1", room_id)
    return {person: (place, bool(won)) for person, place, won in rows}


async def _stats(queries: Queries, server: Server, game: Game, person: int) -> Stats:
    sql = f"SELECT * FROM standings WHERE {_BOARD} AND person = $4"
    rows = await queries.rows(sql, server.id, server.season, game.key, person)
    return _from_row(rows[0]) if rows else Stats(person)


def _recent(row: SqlRow) -> Ranked:
    stats = _from_row(row)._replace(rated_matches=row["played"], rated_wins=row["won"])
    return Ranked(row["place"], stats)


def _from_row(row: SqlRow) -> Stats:
    return Stats(*(row[column] for column in Stats._fields))
