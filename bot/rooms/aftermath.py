"""What a finished match meant beyond its own table: for the evening, the ratings and the feats."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.rooms.highlights import FEATS, Highlight, Kind, least_unusual
from bot.rooms.room import Room
from bot.rooms.seat import Person, sitter_at


class Aftermath(NamedTuple):
    tonight: tuple[tuple[Person, int], ...] = ()
    """Everyone who has played this evening, with their wins. It is empty after its first match."""
    ratings: Mapping[int, tuple[int, int]] = MappingProxyType({})
    """Each rated person's new rating, and what they gained."""
    beaten: Mapping[Kind, int] = MappingProxyType({})
    """The server's feats that were beaten, with the size that each had."""


NO_AFTERMATH = Aftermath()


class Feat(NamedTuple):
    """The best of its kind in one server's season."""

    kind: Kind
    size: int
    name: str


class Rivalry(NamedTuple):
    """How often one person has finished ahead of another, and behind them, in a season."""

    name: str
    ahead: int
    behind: int


def closest_rival(rivalries: Iterable[Rivalry]) -> Rivalry | None:
    """Prefers many even meetings: a pair of traded wins adds two, and any other takes one away."""

    def closeness(each: Rivalry) -> tuple[int, int]:
        return 2 * min(each.ahead, each.behind) - abs(each.ahead - each.behind), each.behind

    return max(rivalries, key=closeness, default=None)


def feats(room: Room) -> Iterator[tuple[Highlight, int]]:
    """Yields each highlight that could be a server's feat, with the counted person whose it is."""
    assert room.result is not None
    counted = {finish.person for finish in room.result.counted}
    least = least_unusual(room.options.rules)
    for each in (it for it in room.highlights if it.kind in FEATS and it.size >= least[it.kind]):
        person = sitter_at(room.seats, room.events, each.seat, each.time).person
        if person is not None and person in counted:
            yield each, person
