"""The match that the menu or the flags ask for."""

import unicodedata
from typing import NamedTuple, Self

from rich.cells import cell_len

from bot.rooms.opening import Opening
from bot.rooms.options import Options
from bot.rooms.pace import Pace
from bot.rooms.seat import SOLO_SEATS, Person
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from cards.games import MIN_SEATS, OCHO
from cards.house import Level
from cards.length import Length
from cards.rules import Rules
from render.words import Words

HERE = Place(0, 0)
"""The terminal is one channel, so the store lets it have one live room."""
MAX_NAME = 32

_JOINERS = "\u200c\u200d"


class BadName(Exception):
    """The message says what is wrong with the name, in the player's language."""


def usual_house(people: int) -> int:
    return SOLO_SEATS - 1 if people == 1 else 0


def house_range(rules: Rules, people: int) -> range:
    return range(max(MIN_SEATS - people, 0), rules.max_seats - people + 1)


def stock_name(number: int, say: Words) -> str:
    return say("Player {number}", number=number)


class MatchPlan(NamedTuple):
    rules: Rules = Rules(OCHO)
    length: Length = OCHO.default_length
    level: Level = "normal"
    names: tuple[str, ...] = ("",)
    """There is one name for each person, as typed. A blank one is given a stock name."""
    house: int = usual_house(1)
    pace: Pace = "normal"
    """Nobody is timed here, so the pace is only how fast the house moves."""

    @classmethod
    def of(cls, room: RoomView) -> Self:
        options, names = room.options, tuple(person.name for person in room.people)
        return cls(
            options.rules,
            options.length,
            options.level,
            names,
            len(room.seats) - len(names),
            options.pace,
        )

    def people(self, say: Words) -> list[Person]:
        """Makes a person of each name. Raises `BadName` if one is too long, or repeated."""
        people: list[Person] = []
        for number, typed in enumerate(self.names, 1):
            name = _printable(typed) or stock_name(number, say)
            if len(name) > MAX_NAME:
                raise BadName(say("A name has at most {most} characters.", most=MAX_NAME))
            if any(person.name.casefold() == name.casefold() for person in people):
                raise BadName(say("Two people are called {name}. Change one.", name=name))
            people.append(Person(number, name, HERE))
        return people

    def opening(self, say: Words) -> tuple[Person, Opening]:
        """Returns the host, and the room that they open."""
        host, *friends = self.people(say)
        options = Options(self.rules, self.length, self.level, turn_time=None, pace=self.pace)
        return host, Opening(options, self.house, tuple(friends), dealt=True)


def _printable(typed: str) -> str:
    """Returns the name as one line, with nothing that a terminal would obey."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(letter for letter in spaced if letter in _JOINERS or not _unseen(letter)).strip()
    return name if cell_len(name) else ""


def _unseen(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs")
