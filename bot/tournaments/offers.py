"""What someone may do in a tournament now. As in a room, each answer comes from trying it."""

from collections.abc import Sequence
from random import Random
from typing import Self

from bot.rooms.offers import STRANGER
from bot.rooms.refusals import Refusal
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.tournaments.commands import Asked, Command, Join
from bot.tournaments.surroundings import Surroundings
from bot.tournaments.tournament import Tournament


class Offers:
    def __init__(
        self,
        tournament: Tournament,
        readers: Sequence[Person],
        around: Surroundings,
        now: float,
        *,
        moderator: bool = False,
    ) -> None:
        """With several `readers`, it offers whatever would serve any of them."""
        moment = Moment(now, Random(0))  # Whether a command is refused never depends on chance.
        self._tournament = tournament
        self._askers = [Asked(who, moment, around, moderator) for who in readers]

    @classmethod
    def in_public(cls, tournament: Tournament, around: Surroundings, now: float) -> Self:
        readers = [Person(STRANGER, "", tournament.place), *tournament.people]
        return cls(tournament, readers, around, now, moderator=True)

    @property
    def closed_to_newcomers(self) -> Refusal | None:
        stranger = self._askers[0]._replace(who=Person(STRANGER, "", self._tournament.place))
        try:
            Join().carry_out(self._tournament, stranger)
        except Refusal as refusal:
            return refusal
        return None

    def allows(self, command: Command) -> bool:
        return any(self._serves(command, asked) for asked in self._askers)

    def _serves(self, command: Command, asked: Asked) -> bool:
        """A `Join` counts only if it would enter someone, or check them in."""
        try:
            after = command.carry_out(self._tournament, asked)
        except Refusal:
            return False
        return not isinstance(command, Join) or _entered(after) != _entered(self._tournament)


def _entered(tournament: Tournament) -> tuple[list[int], list[int]]:
    return tournament.drawn, tournament.ready
