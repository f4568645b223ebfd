"""Everything that a person can ask of a tournament. Front ends hand these to the service."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, final

from bot.rooms.choosing import ticked
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.server import switched
from bot.tournaments import entering, progress, scheduling
from bot.tournaments.surroundings import Surroundings
from bot.tournaments.tournament import Tournament
from cards.length import Length


class Asked(NamedTuple):
    who: Person
    moment: Moment
    around: Surroundings
    moderator: bool = False


class Command:
    for_organiser: ClassVar[bool] = True
    """Whether only the organiser or a moderator may give it."""

    @final
    def carry_out(self, tournament: Tournament, asked: Asked) -> Tournament:
        """Raises `Refusal`."""
        entering.check_open(tournament)
        if self.for_organiser and not (asked.moderator or asked.who.id == tournament.organiser):
            raise Refusal(Why.NOT_ORGANISER)
        return self.apply(tournament, asked)

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        raise NotImplementedError


class Join(Command):
    """During check-in, it also says that someone is here."""

    for_organiser = False

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        asked.around.check_admitted(tournament, asked.who.id)
        after = scheduling.join(tournament, asked.who, asked.moment)
        return entering.at_one_table(tournament, after) if asked.around.one_table else after


class Leave(Command):
    for_organiser = False

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return entering.leave(tournament, asked.who.id)


class Manage(Command):
    """The front end shows the organiser's controls, once this has passed."""

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return tournament


class Start(Command):
    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        asked.around.check_admitted(tournament, asked.who.id)
        after = progress.start(tournament, asked.moment)
        if asked.around.one_table and len(after.legs[0]) > 1:
            raise Refusal(Why.ONE_TABLE_ONLY)
        return after


class Cancel(Command):
    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return progress.cancel(tournament, "cancelled", asked.moment)


@dataclass(frozen=True)
class Remove(Command):
    person: int

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return entering.remove(tournament, self.person)


@dataclass(frozen=True)
class MoveStart(Command):
    at: float | None = None
    """With None, the front end asks for the time, once this has passed."""
    zone: str | None = None

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        scheduling.check_not_begun(tournament)
        if self.at is None:
            return tournament
        moved = scheduling.move(tournament, self.at, self.zone, asked.moment)
        return progress.pass_deadline(moved, asked.moment)


@dataclass(frozen=True)
class SkipWeek(Command):
    starts_at: float

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return scheduling.skip_week(tournament, self.starts_at, asked.moment)


class KeepTime(Command):
    """Later weeks take the time that this one has been moved to."""

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return scheduling.every_week(tournament)


@dataclass(frozen=True)
class SetLegs(Command):
    legs: int

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return scheduling.change(tournament, asked.around.server, legs=self.legs)


@dataclass(frozen=True)
class SetLength(Command):
    length: Length

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        return scheduling.change(tournament, asked.around.server, length=self.length)


@dataclass(frozen=True)
class SetHouseRules(Command):
    ticks: frozenset[str]

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        rules = ticked(tournament.options.rules, self.ticks)
        return scheduling.change(tournament, asked.around.server, rules=rules)


@dataclass(frozen=True)
class AddHouseRule(Command):
    spelling: str

    def apply(self, tournament: Tournament, asked: Asked) -> Tournament:
        rules = switched(tournament.options.rules, {self.spelling: True})
        return scheduling.change(tournament, asked.around.server, rules=rules)
