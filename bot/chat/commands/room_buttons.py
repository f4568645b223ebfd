"""The command that each button of a room stands for."""

from collections.abc import Callable
from typing import NamedTuple, cast

from bot.chat.screens.buttons import Tap
from bot.rooms import commands
from bot.rooms.commands import Command
from bot.rooms.pace import Pace
from bot.rooms.view import RoomView
from cards.house import Level
from cards.length import Length
from cards.record.reading import read_move


class Tapped(NamedTuple):
    tap: Tap
    room: RoomView
    chosen: list[str]
    """These are the values picked in a menu."""


Meaning = Callable[[Tapped], Command]

WITH_HAND: dict[str, Meaning] = {
    "hand": lambda _: commands.Look(),
    "back": lambda _: commands.Look(),
    "wild": lambda it: commands.Look(it.tap.step),
    "swap": lambda it: commands.Look(it.tap.step),
    "move": lambda it: commands.MakeMove(it.tap.step, read_move(it.room.game, it.tap.detail)),
    "join": lambda it: commands.Join(by_code=it.tap.detail == it.room.code),
    "queue": lambda it: commands.Join(by_code=it.tap.detail == it.room.code, may_wait=True),
    "unqueue": lambda _: commands.Leave(lobby_only=True),
    "agree": lambda it: commands.Agree(int(it.tap.detail)),
    "start": lambda _: commands.Start(),
    "next": lambda it: commands.NextRound(it.tap.step),
    "finish": lambda it: commands.FinishTally(it.tap.step),
    "rematch": lambda it: commands.Rematch(cast(Level, it.tap.detail) or None),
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
    "kick": lambda it: commands.RemoveFromLobby(int(it.chosen[0])),
}
"""The lobby itself shows what these did."""
