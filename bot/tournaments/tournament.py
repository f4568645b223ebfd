"""A tournament: who has entered, and the heats that they have been drawn into."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from bot.rooms.options import Options
from bot.rooms.seat import Person
from bot.rooms.venue import Place

FEWEST, MOST = 4, 100
LEGS = range(1, 6)

Stage = Literal["sign-up", "playing", "break", "over", "cancelled"]
Ending = Literal["cancelled", "too few", "no threads", "place gone", "not allowed"]
Occasion = Literal["sign-up", "check-in", "waiting", "moved", "missed", "cancelled"]


class Entrant(NamedTuple):
    who: Person | None
    """This is None once the person has been forgotten."""
    status: Literal["in", "out", "removed"] = "in"
    """Someone who is out may come back. Only those who are in are drawn."""
    here: bool = False
    """They have checked in for a scheduled start."""


class Outcome(NamedTuple):
    place: int
    played: bool
    """This is False for someone who did not turn up."""
    stayed: bool


class Heat(NamedTuple):
    """A heat is one table of one leg."""

    room: str
    """The room's id is drawn with the leg, so that the room cannot be opened twice."""
    entrants: tuple[int, ...]
    outcomes: tuple[Outcome, ...] | None = None


Leg = tuple[Heat, ...]


class Weekly(NamedTuple):
    zone: str
    local_time: str
    """The usual start in its own week, by the local clock, as in 2027-01-08T20:00:00."""
    too_few: int = 0
    """How many weeks running have found too few players."""
    moved_in: str | None = None
    """The zone in which this week alone was given another time."""


class CheckIn(NamedTuple):
    until: float
    extended: bool = False
    """Too few had come by the start, so it waits once more."""


class Announcement(NamedTuple):
    """News of a sign-up that people are pinged for. Each replaces the one before."""

    of: Occasion
    number: int


class Tournament(NamedTuple):
    id: str
    place: Place
    organiser: int | None
    locale: str
    options: Options
    legs_wanted: int
    since: float
    """When the present stage began."""
    starts_at: float | None = None
    weekly: Weekly | None = None
    follows: str | None = None
    chosen: Options | None = None
    """The organiser's own format, while a moderators' lock has put another in its place."""
    stage: Stage = "sign-up"
    ending: Ending | None = None
    """Why it was cancelled."""
    entrants: tuple[Entrant, ...] = ()
    legs: tuple[Leg, ...] = ()
    """The last leg of a tournament is its final."""
    threads: tuple[int | None, ...] = ()
    """There is one thread for each table, and later legs use it again."""
    lost_threads: tuple[int, ...] = ()
    check_in: CheckIn | None = None
    announcement: Announcement | None = None
    title_of: str | None = None
    """The latest week of its series that had a champion."""
    reigning: Person | None = None
    settled: bool = False
    """A settled tournament has ended, and all that had to follow has been done."""
    revision: int = 0

    @property
    def ended(self) -> bool:
        return self.stage in ("over", "cancelled")

    @property
    def in_final(self) -> bool:
        return len(self.legs) > self.legs_wanted

    @property
    def kept_channels(self) -> set[int]:
        """Returns the places of its tables, which no other room may take between legs."""
        return set() if self.ended else set(filter(None, self.threads))

    @property
    def people(self) -> list[Person]:
        return [each.who for each in self.entrants if each.who]

    @property
    def everyone(self) -> list[Person]:
        return self.people

    @property
    def drawn(self) -> list[int]:
        """Returns the entrants who will be in the next draw."""
        return [number for number, each in enumerate(self.entrants) if each.status == "in"]

    @property
    def ever_seated(self) -> set[int]:
        return {number for leg in self.legs for heat in leg for number in heat.entrants}

    @property
    def absent(self) -> list[int]:
        """Returns those who are signed up, and have not checked in."""
        return [number for number in self.drawn if not self.entrants[number].here]

    @property
    def ready(self) -> list[int]:
        """Returns those who would be dealt in if it began now."""
        return [n for n in self.drawn if self.entrants[n].here or not self.check_in]

    @property
    def open_heats(self) -> list[tuple[int, Heat]]:
        """Returns the heats that are being played now, with their tables' numbers."""
        heats = enumerate(self.legs[-1]) if self.stage == "playing" else ()
        return [(table, heat) for table, heat in heats if heat.outcomes is None]

    def number_of(self, person_id: int) -> int | None:
        numbers = (
            n for n, each in enumerate(self.entrants) if each.who and each.who.id == person_id
        )
        return next(numbers, None)

    def heat_of(self, person_id: int) -> tuple[int, Heat] | None:
        number = self.number_of(person_id)
        return next((each for each in self.open_heats if number in each[1].entrants), None)

    def with_entrant(self, number: int, entrant: Entrant) -> Self:
        entrants = self.entrants
        return self._replace(entrants=(*entrants[:number], entrant, *entrants[number + 1 :]))

    def announcing(self, occasion: Occasion) -> Self:
        number = self.announcement.number + 1 if self.announcement else 1
        return self._replace(announcement=Announcement(occasion, number))

    def with_people(self, people: Mapping[int, Person]) -> Self:
        """Each entrant is replaced by the person with the same id, and nobody else is named."""
        entrants = (each._replace(who=each.who and people[each.who.id]) for each in self.entrants)
        return self._replace(entrants=tuple(entrants), reigning=None)

    def with_thread(self, table: int, thread: int) -> Self:
        """Gives a table a thread, unless it has one already."""
        threads = self.threads
        kept = threads[table] or thread
        return self._replace(threads=(*threads[:table], kept, *threads[table + 1 :]))

    def without_thread(self, lost: int) -> Self:
        if lost not in self.threads:
            return self
        threads = tuple(None if thread == lost else thread for thread in self.threads)
        return self._replace(threads=threads, lost_threads=(*self.lost_threads, lost))
