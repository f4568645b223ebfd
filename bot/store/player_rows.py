"""A room's people as rows, and back. Nothing else that is stored of a room names a person."""

from typing import NamedTuple

from bot.rooms.room import Room
from bot.rooms.seat import Departure, Person, Tally
from bot.rooms.venue import Place
from bot.store.database import SqlRow


class PlayerRow(NamedTuple):
    person: Person
    role: str
    """It is host, seated or waiting, or else the way in which they left."""
    seat: int | None = None
    tally: Tally = Tally()
    standing: int | None = None
    line: int | None = None

    def row(self) -> dict[str, object]:
        who = self.person
        return {
            "person": who.id,
            "name": who.name,
            "username": who.username,
            "avatar": who.avatar,
            "locale": who.locale,
            **who.place._asdict(),
            "role": self.role,
            "seat": self.seat,
            "standing": self.standing,
            "line": self.line,
            **{name: int(count) for name, count in self.tally._asdict().items()},
        }


def players_of(room: Room) -> list[PlayerRow]:
    """Lists a room's people. A snapshot refers to each by their position in this list."""
    host = room.host if room.kind.has_host else None
    players = {
        seat.person.id: PlayerRow(seat.person, "host" if n == host else "seated", n, seat.tally)
        for n, seat in enumerate(room.seats)
        if seat.person
    }
    for gone in room.departures:
        players[gone.person.id] = PlayerRow(
            gone.person, gone.why, gone.seat, gone.tally, gone.standing
        )
    for place, who in enumerate(room.line):
        players[who.id] = players.get(who.id, PlayerRow(who, "waiting"))._replace(
            person=who, line=place
        )
    return list(players.values())


def with_players(room: Room, rows: list[SqlRow]) -> Room:
    for row in rows:
        tally = Tally(**{name: row[name] for name in Tally._fields})
        tally, seat = tally._replace(playing=bool(tally.playing)), row["seat"]
        if row["role"] in ("host", "seated"):
            room = room.with_seat(seat, room.seats[seat]._replace(person=_person(row), tally=tally))
        elif row["role"] != "waiting":
            gone = Departure(_person(row), seat, row["role"], tally, row["standing"])
            room = room._replace(departures=(*room.departures, gone))
    waiting = sorted((row for row in rows if row["line"] is not None), key=lambda row: row["line"])
    return room._replace(line=tuple(map(_person, waiting)))


def _person(row: SqlRow) -> Person:
    return Person(
        id=row["person"],
        name=row["name"],
        place=Place(row["server"], row["channel"]),
        username=row["username"],
        avatar=row["avatar"],
        locale=row["locale"],
    )
