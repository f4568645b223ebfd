"""Simulated people. They act only through slash commands and the buttons that they were shown."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from itertools import cycle, islice
from math import inf
from random import Random
from typing import Self

from testbed.standin import payloads
from testbed.standin.state import Discord
from testbed.standin.waiting import within
from testbed.standin.world import (
    BUTTON,
    HAND,
    LOADING,
    TABLE,
    Button,
    Channel,
    Interaction,
    Message,
    User,
    snowflake,
)

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo")
STUCK_AFTER = 90.0
_CODE = re.compile(r"\b[2-9A-HJKMNP-Z]{6}\b")


class Stuck(Exception):
    """Nothing that the players did moved the table on."""


class Player:
    def __init__(
        self, discord: Discord, channel: Channel, name: str, locale: str = "en-US"
    ) -> None:
        self.discord, self.channel = discord, channel
        self.user = User(snowflake(), name, locale=locale)
        discord.users[self.user.id] = self.user
        self.on_tap: Callable[[Button, Interaction], None] = lambda button, interaction: None
        """Hears how each tap went."""

    @property
    def hand(self) -> Message | None:
        return self._newest(HAND)

    @property
    def table(self) -> Message | None:
        return self._newest(TABLE)

    @property
    def choices(self) -> list[Button]:
        """What the hand offers to move the match on: any plays or jumps, else a move or a deal."""
        shown = hand.buttons if (hand := self.hand) else []
        legal = [b for b in shown if b.primary and b.action in ("move", "wild", "swap")]
        plays = [b for b in legal if b.argument not in ("draw", "keep", "challenge")]
        return plays or legal or [b for b in shown if b.action == "next"]

    def is_past(self, button: Button) -> bool:
        return button not in self.choices

    async def command(self, name: str, **options: object) -> Interaction:
        """As in `command("cards join", code="K7QM2X")`."""
        data = payloads.command_data(self.discord.commands, name, options)
        return await self.discord.interact(self.user, self.channel, data)

    async def ask(self, name: str, **options: object) -> Message | None:
        """The reply to a command, once the bot has stopped thinking."""
        replies = (await self.command(name, **options)).messages
        if not replies:
            return None
        return await within(10, lambda: None if replies[0].flags & LOADING else replies[0])

    async def tap(self, button: Button, held_up: float = 0) -> Interaction:
        data = {"component_type": BUTTON, "custom_id": button.custom_id}
        self.discord.freshness.tapped(button)
        interaction = await self.discord.interact(
            self.user, self.channel, data, button.message, held_up=held_up
        )
        self.on_tap(button, interaction)
        return interaction

    async def tap_table(self, action: str) -> None:
        """Does nothing if the table has no such button."""
        if (table := self.table) and (button := table.button(action)):
            await self.tap(button)

    def chat(self, text: str) -> None:
        self.discord.post(Message(self.channel, self.user), {"content": text}, {})

    def _newest(self, place: str) -> Message | None:
        for message in self.channel.seen_by(self.user):
            if message.buttons and message.buttons[0].place == place:
                return message
        return None


class Table:
    """People who play together, the first as host. They try again when Discord fails them."""

    def __init__(self, players: Iterable[Player], seed: int = 0, patience: float = 3.0) -> None:
        self.players = list(players)
        self.host = self.players[0]
        self.chance = Random(seed)
        self.patience = patience
        """How long they look at a screen that does not change before they act again."""
        self.room = ""
        self.moves = 0
        """Taps that moved the match on."""

    @classmethod
    def seat(
        cls,
        discord: Discord,
        *channels: Channel,
        seats: int = 4,
        seed: int = 0,
        patience: float = 3,
    ) -> Self:
        """Seats people round the channels in turn. With none given, in a new server."""
        places = cycle(channels or discord.add_server().channels)
        return cls((Player(discord, next(places), name) for name in NAMES[:seats]), seed, patience)

    @property
    def step(self) -> int:
        """The newest step on anyone's screen."""
        screens = (screen for player in self.players for screen in (player.hand, player.table))
        return max(map(self.step_of, screens))

    @property
    def over(self) -> bool:
        table = self.host.table
        return bool(table and table.button("rematch") and self.step_of(table) >= 0)

    @property
    def caught_up(self) -> bool:
        """Whether every copy of the table shows the newest step."""
        step = self.step
        return all(self.step_of(player.table) == step for player in self.players)

    @property
    def contenders(self) -> list[Player]:
        """Those whose hand offers a move in a round: the seat to move, and any who may jump."""
        ready = (p for p in self.players if self.step_of(p.hand) >= 0 and p.choices)
        return [player for player in ready if player.choices[0].action != "next"]

    def step_of(self, screen: Message | None) -> int:
        """-1 if it is not a screen of this room."""
        if screen and screen.buttons and screen.buttons[0].room == self.room:
            return screen.buttons[0].step
        return -1

    async def open(self, game: str = "ocho", **options: object) -> None:
        """Opens a room with that command, seats everyone and deals."""
        await self._insist(self._in_new_room, partial(self.host.command, game, **options))
        await self.start()

    async def start(self) -> None:
        """Seats everyone in the lobby that the host sees, and deals."""
        self._in_new_room()
        for player in self.players[1:]:
            await self._insist(partial(self._has_hand, player), partial(self._join, player))
        await self._insist(lambda: self.step > 0, partial(self.host.tap_table, "start"))

    async def rematch(self) -> None:
        await self._insist(self._in_new_room, partial(self.host.tap_table, "rematch"))

    async def stop_the_clock(self) -> None:
        """Before `open`, so that no turn runs out however slow the machine is."""
        deadline = time.monotonic() + STUCK_AFTER
        while not await self.host.ask("cards-admin turn-time", seconds=24 * 3600):
            if time.monotonic() > deadline:
                raise self._stuck()

    async def turn(self) -> tuple[Player, Button] | None:
        """Waits until someone can move, and picks their move. None once the match is over."""
        await self._insist(lambda: bool(self._mover()) or self.over, self._revive, wait_first=True)
        player = self._mover()
        return (player, self.chance.choice(player.choices)) if player else None

    async def next_move(self) -> tuple[Player, Button]:
        """Like `turn`, but opens a card's suits or seats, so that one tap on it makes a move."""
        while turn := await self.turn():
            player, button = turn
            if button.moves_on:
                return turn
            await player.tap(button)
        raise Stuck("The match is over.")

    async def move(self) -> None:
        """Makes one move, which for a wild or a swap is two taps, unless the match ends first."""
        deadline = time.monotonic() + STUCK_AFTER
        while turn := await self.turn():
            player, button = turn
            await player.tap(button)
            if player.table is None:  # A hand with a picture is edited after its tap is answered.
                await within(STUCK_AFTER / 10, partial(player.is_past, button))
            if self.step_of(player.hand) > button.step:
                self.moves += 1
                return
            if time.monotonic() > deadline:
                raise self._stuck()
            if player.hand is button.message and button in player.choices:
                await asyncio.sleep(self.patience / 10)  # Refused, or not heard.

    async def play(self, moves: int | None = None, pace: float = 0.0) -> None:
        """Plays so many moves, or to the match's end, starting one every `pace` seconds."""
        last = inf if moves is None else self.moves + moves
        while self.moves < last and not self.over:
            next_move = time.monotonic() + pace
            await self.move()
            await asyncio.sleep(next_move - time.monotonic())
        if self.over:
            self.host.discord.freshness.forget(self.room)

    async def _join(self, player: Player) -> None:
        if player.channel is self.host.channel:
            await player.tap_table("join")
        elif lobby := self.host.table:
            await player.command("cards join", code=_CODE.findall(lobby.text)[-1])

    def _in_new_room(self) -> bool:
        before = self.room
        if table := self.host.table:
            self.room = table.buttons[0].room
        return self.room != before

    def _has_hand(self, player: Player) -> bool:
        return self.step_of(player.hand) >= 0

    def _mover(self) -> Player | None:
        step = self.step
        return next((p for p in self.players if self.step_of(p.hand) == step and p.choices), None)

    async def _revive(self) -> None:
        """After a restart the bot holds no tokens, so hands stay as they were until asked for."""
        step = self.step
        behind = [player for player in self.players if self.step_of(player.hand) < step]
        await asyncio.gather(*(player.tap_table("hand") for player in behind or self.players))

    async def _insist(
        self,
        done: Callable[[], bool],
        act: Callable[[], Awaitable[object]],
        *,
        wait_first: bool = False,
    ) -> None:
        deadline = time.monotonic() + STUCK_AFTER
        if not wait_first:
            await act()
        while not await within(self.patience, done):
            if time.monotonic() > deadline:
                raise self._stuck()
            await act()

    def _stuck(self) -> Stuck:
        seen = [f"Room {self.room} is stuck at step {self.step}."]
        for player in self.players:
            for message in islice(player.channel.seen_by(player.user), 2):
                seen.append(f"{player.user.name}, step {self.step_of(message)}: {message.text}")
        return Stuck("\n".join(seen))
