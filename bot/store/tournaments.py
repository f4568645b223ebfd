"""Tournaments as rows, and back. A snapshot refers to people only by their entrant's number."""

from collections.abc import Callable
from typing import Any, Literal, Self

from pydantic import AliasChoices, BaseModel, Field

from bot.rooms.options import Options
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.store.database import Database, Queries, SqlRow, insert
from bot.store.errors import Conflict, Unreadable
from bot.store.servers import ensure_server
from bot.tournaments.standings import champion
from bot.tournaments.tournament import (
    Announcement,
    CheckIn,
    Ending,
    Entrant,
    Leg,
    Stage,
    Tournament,
    Weekly,
)
from cards.games import GAMES
from cards.length import Length
from cards.rules import Rules

_CHAMPION = "SELECT * FROM entrants JOIN titles USING (tournament, person) WHERE tournament = $1"


class _TournamentSnapshot(BaseModel):
    """A new field needs a default, because stored snapshots lack it."""

    version: Literal[1, 2, 3] = 3
    game: str
    house_rules: list[str]
    length: str
    turn_time: int | None
    statuses: list[Literal["in", "out", "removed"]]
    here: list[int] = []
    own_format: tuple[list[str], str] | None = None
    # The rest are the tournament's own fields.
    place: Place
    locale: str
    legs_wanted: int
    since: float
    starts_at: float | None
    weekly: Weekly | None
    stage: Stage
    ending: Ending | None
    legs: tuple[Leg, ...]
    threads: tuple[int | None, ...]
    lost_threads: tuple[int, ...]
    check_in: CheckIn | None = None
    announcement: Announcement | None = Field(
        None, validation_alias=AliasChoices("announcement", "callout")
    )
    title_of: str | None = None

    @classmethod
    def of(cls, tournament: Tournament) -> Self:
        options, own = tournament.options, tournament.chosen
        return cls(
            game=options.rules.game.key,
            house_rules=options.rules.listed,
            length=str(options.length),
            turn_time=options.turn_time,
            statuses=[entrant.status for entrant in tournament.entrants],
            here=[number for number, each in enumerate(tournament.entrants) if each.here],
            own_format=own and (own.rules.listed, str(own.length)),
            **tournament._asdict(),
        )

    def tournament(self, row: SqlRow, people: list[SqlRow], champions: list[SqlRow]) -> Tournament:
        known = {each["number"]: _person(each, self.place) for each in people}
        own: dict[str, Any] = {name: held for name, held in self if name in Tournament._fields}
        return Tournament(
            options=self._options(self.house_rules, self.length),
            chosen=self.own_format and self._options(*self.own_format),
            entrants=tuple(
                Entrant(known.get(n), status, n in self.here)
                for n, status in enumerate(self.statuses)
            ),
            reigning=next((_person(each, self.place) for each in champions), None),
            settled=bool(row["settled"]),
            **{column: row[column] for column in ("id", "organiser", "follows", "revision")},
            **own,
        )

    def _options(self, house_rules: list[str], length: str) -> Options:
        rules = Rules(GAMES[self.game], frozenset(house_rules))
        return Options(rules, Length.parse(length), turn_time=self.turn_time)


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, before: Tournament | None, after: Tournament) -> None:
        """Saves in one transaction. Raises `Conflict` unless the stored one is still `before`."""
        async with self._database.transaction() as queries:
            await (_update(queries, before, after) if before else _insert(queries, after))
            if _people(after) != (_people(before) if before else []):
                await queries.rows("DELETE FROM entrants WHERE tournament = $1", after.id)
                await insert(queries, "entrants", _people(after))
            if after.threads:
                await _keep_channels(queries, after)
            if before and not before.ended and (winner := champion(after)) is not None:
                who = after.entrants[winner].who
                title = {"tournament": after.id, "server": after.place.server}
                await insert(queries, "titles", [{**title, "person": who.id}] if who else [])

    async def load(self, tournament_id: str) -> Tournament | None:
        """Returns None if there is no such tournament. Raises `Unreadable`."""
        async with self._database.reading() as queries:
            found = await queries.rows("SELECT * FROM tournaments WHERE id = $1", tournament_id)
            sql = "SELECT * FROM entrants WHERE tournament = $1"
            people = await queries.rows(sql, tournament_id)
        if not found:
            return None
        try:
            snapshot = _TournamentSnapshot.model_validate_json(found[0]["snapshot"])
            earlier = snapshot.title_of or found[0]["follows"]
            champions = await self._database.rows(_CHAMPION, earlier) if earlier else []
            return snapshot.tournament(found[0], people, champions)
        except (ValueError, LookupError) as error:
            raise Unreadable(f"tournament {tournament_id}") from error

    async def unsettled(self, holds: Callable[[int], bool]) -> dict[str, int]:
        """Returns the revision of each unsettled tournament in a server that `holds` accepts."""
        sql = "SELECT id, server, revision FROM tournaments WHERE settled = 0"
        rows = await self._database.rows(sql)
        return {row["id"]: row["revision"] for row in rows if holds(row["server"])}

    async def naming(self, person: int, *, settled_too: bool = True) -> list[str]:
        sql = (
            "SELECT id FROM tournaments WHERE settled <= $2 AND (organiser = $1 "
            "OR id IN (SELECT tournament FROM entrants WHERE person = $1))"
        )
        return [row[0] for row in await self._database.rows(sql, person, int(settled_too))]

    async def where_champion(self, person: int) -> list[str]:
        """Returns the ones still to be won that may name someone as their reigning champion."""
        sql = (
            "SELECT id FROM tournaments WHERE settled = 0 "
            "AND server IN (SELECT server FROM titles WHERE person = $1) "
            "AND id NOT IN (SELECT tournament FROM titles)"
        )
        return [row[0] for row in await self._database.rows(sql, person)]

    async def prune(self, ended_before: float) -> None:
        sql = "DELETE FROM tournaments WHERE settled = 1 AND status_at <= $1"
        await self._database.rows(sql, ended_before)


async def _insert(queries: Queries, tournament: Tournament) -> None:
    await ensure_server(queries, tournament.place.server)
    fixed = {"id": tournament.id, "server": tournament.place.server, "follows": tournament.follows}
    await insert(queries, "tournaments", [fixed | _changing(tournament)])


async def _update(queries: Queries, before: Tournament, after: Tournament) -> None:
    columns = _changing(after)
    changes = ", ".join(f"{column} = ${number}" for number, column in enumerate(columns, 3))
    sql = f"UPDATE tournaments SET {changes} WHERE id = $1 AND revision = $2"
    if not await queries.count(sql, after.id, before.revision, *columns.values()):
        raise Conflict(f"tournament {after.id} is past revision {before.revision}")


async def _keep_channels(queries: Queries, tournament: Tournament) -> None:
    """Of two tournaments that share a channel, the first keeps it until it ends."""
    await queries.rows("DELETE FROM kept_channels WHERE tournament = $1", tournament.id)
    await queries.many(
        "INSERT INTO kept_channels VALUES ($1, $2) ON CONFLICT DO NOTHING",
        [(channel, tournament.id) for channel in tournament.kept_channels],
    )


def _changing(tournament: Tournament) -> dict[str, object]:
    return {
        "organiser": tournament.organiser,
        "settled": int(tournament.settled),
        "status_at": tournament.since,
        "revision": tournament.revision,
        "snapshot": _TournamentSnapshot.of(tournament).model_dump_json(),
    }


def _people(tournament: Tournament) -> list[dict[str, object]]:
    return [
        {
            "tournament": tournament.id,
            "number": number,
            "person": who.id,
            "name": who.name,
            "username": who.username,
            "avatar": who.avatar,
            "locale": who.locale,
        }
        for number, (who, *_) in enumerate(tournament.entrants)
        if who
    ]


def _person(row: SqlRow, place: Place) -> Person:
    details = {column: row[column] for column in ("name", "username", "avatar", "locale")}
    return Person(id=row["person"], place=place, **details)
