"""How a match ended. It is settled once, stored with the last move, and only read afterwards."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from bot.rooms.highlights import Highlight
from cards.house import Level

Uncounted = Literal["no round", "never moved", "house played"]


class Finish(NamedTuple):
    """What a match was for one person who held cards in it."""

    person: int | None
    """None once they have been forgotten."""
    seat: int
    place: int
    won: bool = False
    how: Literal["stayed", "left", "kept place"] = "stayed"
    """Someone who is voted out, or who leaves after going out, keeps their place."""
    named: bool = True
    """Whether their seat goes by their name in the result."""
    uncounted: Uncounted | None = None
    """Why it is not in their stats."""
    may_gain: bool = True
    may_lose: bool = True
    """These say which ways their rating may move."""
    played: bool = True
    present: bool = True
    """These two are for a tournament, which scores those who played and drops the absent."""
    late: bool = False
    """They took a seat too late to play a round from its deal, so they are not rated."""

    @property
    def stopped_it(self) -> bool:
        """Whether their side voted to cut the match short, against someone's wishes."""
        return self.how == "stayed" and not self.may_gain


class Result(NamedTuple):
    places: tuple[int, ...]
    """There is one for each seat. The seats of a team share theirs."""
    winners: tuple[int, ...]
    """The seats that won. First place is no win if it was not counted, or was stopped early."""
    finishes: tuple[Finish, ...]
    level: Level | None = None
    """The house's level, if no person had another person as a rival."""
    highlights: tuple[Highlight, ...] = ()
    """The most unusual comes first."""

    @property
    def counted(self) -> list[Finish]:
        return [each for each in self.finishes if each.person is not None and not each.uncounted]

    def of(self, person: int) -> Finish | None:
        return next((each for each in self.finishes if each.person == person), None)

    def named_at(self, seat: int) -> Finish | None:
        return next((each for each in self.finishes if each.named and each.seat == seat), None)

    def renumbered(self, numbers: Mapping[int, int]) -> Self:
        """Someone who has no number has been forgotten."""
        finishes = (
            each._replace(person=None if each.person is None else numbers.get(each.person))
            for each in self.finishes
        )
        return self._replace(finishes=tuple(finishes))
