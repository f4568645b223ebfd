"""The command that each button of a room stands for.

A tap is carried out as that command, and a button is shown only if the command would be.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, cast

from bot.chat.screens.buttons import Tap
from bot.chat.screens.offering import allowed_by
from bot.chat.screens.screen import Control, Row
from bot.rooms import commands
from bot.rooms.commands import Command
from bot.rooms.offers import Offers
from bot.rooms.pace import Pace
from bot.rooms.view import RoomView
from cards.house import Level
from cards.length import Length
from cards.record.reading import read_move


class Tapped(NamedTuple):
    tap: Tap
    room: RoomView
    chosen: list[str]
    """These are the values chosen in a picker."""


Meaning = Callable[[Tapped], Command]

WITH_HAND: dict[str, Meaning] = {
    "hand": lambda _: commands.Look(),
    "back": lambda _: commands.Look(),
    "wild": lambda it: commands.Look(it.tap.step),
    "swap": lambda it: commands.Look(it.tap.step),
    "move": lambda it: commands.MakeMove(it.tap.step, read_move(it.room.game, it.tap.detail)),
    "join": lambda it: commands.Join(by_code=it.tap.detail == it.room.code),
    "queue": lambda it: commands.Join(by_code=it.tap.detail == it.room.code),
    "unqueue": lambda _: commands.Leave(lobby_only=True),
    "quit": lambda _: commands.Leave(),
    "resume": lambda _: commands.Resume(),
    "ask-pause": lambda _: commands.Propose("pause"),
    "ask-finish": lambda _: commands.Propose("finish"),
    "ask-remove": lambda it: commands.Propose("remove", int(it.chosen[0])),
    "agree": lambda it: commands.Agree(int(it.tap.detail)),
    "disagree": lambda it: commands.Disagree(int(it.tap.detail)),
    "withdraw": lambda it: commands.Withdraw(int(it.tap.detail)),
    "start": lambda _: commands.Start(),
    "next": lambda it: commands.NextRound(it.tap.step),
    "finish": lambda it: commands.FinishTally(it.tap.step),
    "rematch": lambda it: commands.Rematch(cast(Level, it.tap.detail) or None),
    "change": lambda _: commands.Rematch(in_lobby=True),
}
"""These are answered with the player's hand."""

ON_LOBBY: dict[str, Meaning] = {
    "leave": lambda _: commands.Leave(lobby_only=True),
    "add": lambda _: commands.AddHouse(),
    "remove": lambda _: commands.RemoveHouse(),
    "length": lambda it: commands.SetLength(Length.parse(it.chosen[0])),
    "rules": lambda it: commands.SetHouseRules(frozenset(it.chosen)),
    "rule": lambda it: commands.AddHouseRule(it.chosen[0] if it.chosen else it.tap.detail),
    "pace": lambda it: commands.SetPace(cast(Pace, it.chosen[0])),
    "level": lambda it: commands.SetLevel(cast(Level, it.chosen[0])),
    "team": lambda it: commands.ChooseTeam(int(it.chosen[0])),
    "as-last": lambda _: commands.AsLastTime(),
    "shuffle": lambda _: commands.ShuffleTeams(),
    "kick": lambda it: commands.RemoveFromLobby(int(it.chosen[0])),
}
"""The lobby itself shows what these did."""

_MEANINGS: dict[str, Meaning] = {
    **WITH_HAND,
    **ON_LOBBY,
    "hint": lambda _: commands.AskHint(),
    "more": lambda _: commands.SeeSettings(),
    "find": lambda _: commands.FindPlayers(),
}


def command_of(tap: Tap, room: RoomView, chosen: Iterable[str] = ()) -> Command | None:
    """None for a button that changes no room."""
    meaning = _MEANINGS.get(tap.action)
    return meaning and meaning(Tapped(tap, room, list(chosen)))


def offered(room: RoomView, offers: Offers, *rows: Iterable[Control | None]) -> tuple[Row, ...]:
    """Leaves out every button, choice and row that the rules would refuse."""

    def allowed(tap: Tap, *chosen: str) -> bool:
        command = command_of(tap, room, chosen)
        return command is None or offers.allows(command)

    return allowed_by(allowed, rows)
