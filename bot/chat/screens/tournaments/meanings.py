"""The command that each button of a tournament stands for, as `screens.meanings` has for rooms."""

from collections.abc import Callable, Iterable, Sequence

from bot.chat.screens.buttons import Tap
from bot.chat.screens.offering import allowed_by
from bot.chat.screens.screen import Control, Row
from bot.tournaments import commands
from bot.tournaments.commands import Command
from bot.tournaments.offers import Offers
from cards.length import Length

_MEANINGS: dict[str, Callable[[Tap, Sequence[str]], Command]] = {
    "join": lambda *_: commands.Join(),
    "here": lambda *_: commands.Join(),
    "leave": lambda *_: commands.Leave(),
    "start": lambda *_: commands.Start(),
    "manage": lambda *_: commands.Manage(),
    "controls": lambda *_: commands.Manage(),
    "ask-cancel": lambda *_: commands.Manage(),
    "cancel": lambda *_: commands.Cancel(),
    "move": lambda *_: commands.MoveStart(),
    "skip": lambda tap, _: commands.SkipWeek(int(tap.detail)),
    "every-week": lambda *_: commands.KeepTime(),
    "remove": lambda _, chosen: commands.Remove(int(chosen[0])),
    "legs": lambda _, chosen: commands.SetLegs(int(chosen[0])),
    "length": lambda _, chosen: commands.SetLength(Length.parse(chosen[0])),
    "rules": lambda _, chosen: commands.SetHouseRules(frozenset(chosen)),
    "rule": lambda _, chosen: commands.AddHouseRule(chosen[0]),
}


def command_of(tap: Tap, chosen: Sequence[str] = ()) -> Command | None:
    """None for a button that only shows something."""
    meaning = _MEANINGS.get(tap.action.removeprefix("tournament-"))
    return meaning and meaning(tap, chosen)


def offered(offers: Offers, *rows: Iterable[Control | None]) -> tuple[Row, ...]:
    def allowed(tap: Tap, *chosen: str) -> bool:
        command = command_of(tap, chosen)
        return command is None or offers.allows(command)

    return allowed_by(allowed, rows)
