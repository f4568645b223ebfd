"""People, and the seats that they have or had."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from bot.rooms.events import SeatEvent, Sitter
from bot.rooms.venue import Place

Parting = Literal[
    "left",
    "withdrew",
    "gave way",
    "came last",
    "drew lots",
    "voted out",
    "kicked",
    "banned",
    "expelled",
]

SOLO_SEATS = 4
"""The table that house players make up for someone who starts alone."""


class Person(NamedTuple):
    """Someone, and where they are playing from."""

    id: int
    name: str
    place: Place
    username: str = ""
    avatar: str = ""
    """The picture's address."""
    locale: str = ""


def told_apart(people: Iterable[Person], taken: Iterable[str] = ()) -> dict[int, str]:
    """Returns each person's name, with their username if another has the same or it is `taken`."""
    people = list(people)
    uses = Counter(name.casefold() for name in (*taken, *(who.name for who in people)))
    return {
        who.id: f"{who.name} ({who.username})"
        if uses[who.name.casefold()] > 1 and who.username
        else who.name
        for who in people
    }


class Tally(NamedTuple):
    rounds_won: int = 0
    catches: int = 0
    caught: int = 0
    playing: bool = True
    """False for someone seated by another's rematch, or in mid-match, until they move."""


class Seat(NamedTuple):
    """With neither a person nor a character, it was held by someone who has been forgotten."""

    person: Person | None = None
    character: int | None = None
    """Which house player sits here."""
    away: bool = False
    missed: int = 0
    """Turns in a row that ran out."""
    tally: Tally = Tally()
    own_turns: int = 0
    house_turns: int = 0
    """How many turns the house played for the person."""
    rounds_seen: int = 0
    """How many had been scored at the person's last turn of their own."""
    team: int | None = None
    """In a lobby, the team that they are to be in. From the deal on, the seat's number says."""

    @property
    def attended(self) -> bool:
        return self.person is not None and not self.away

    @property
    def sitter(self) -> Sitter:
        return Sitter(self.person and self.person.id, self.character)

    def after_turn(self, rounds: int, *, own: bool) -> Self:
        if not own:
            return self._replace(house_turns=self.house_turns + 1)
        return self._replace(
            own_turns=self.own_turns + 1,
            rounds_seen=rounds,
            tally=self.tally._replace(playing=True),
        )

    def departure(self, number: int | None, why: Parting) -> "Departure":
        assert self.person is not None
        return Departure(self.person, number, why, self.tally)


class Departure(NamedTuple):
    person: Person
    seat: int | None
    """None for someone who never held cards."""
    why: Parting
    tally: Tally = Tally()
    standing: int | None = None
    """The place of someone who was voted out while they were there."""

    @property
    def barred(self) -> bool:
        """Whether they are barred from this match. A ban is the server's, and may be lifted."""
        return self.why in ("kicked", "voted out")

    @property
    def made_way(self) -> bool:
        """Whether a rematch gave their seat to the line."""
        return self.why in ("came last", "drew lots")

    @property
    def by_moderator(self) -> bool:
        return self.why in ("kicked", "banned", "expelled")


def sitter_at(
    seats: Sequence[Seat], events: Iterable[SeatEvent], seat: int, time: tuple[int, int]
) -> Sitter:
    """Returns who had a seat at a time, given as a round and a place in that round's history.

    For a seat that was added later, it returns nobody.
    """
    later = (each for each in events if each.changes_hands and (each.round, each.after) > time)
    handover = next((each for each in later if each.seat == seat), None)
    return (handover.before or Sitter()) if handover else seats[seat].sitter
