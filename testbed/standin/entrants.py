"""Simulated people who play a tournament by its buttons, and the audit of what it left."""

import asyncio
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from copy import copy
from functools import partial
from pathlib import Path

from bot.store import Store
from bot.tournaments.heats import outcomes_of
from bot.tournaments.standings import champion
from bot.tournaments.tournament import Tournament
from testbed.standin.ledger import Ledger
from testbed.standin.players import STUCK_AFTER, Player, Stuck, Table
from testbed.standin.state import Discord
from testbed.standin.waiting import until, within
from testbed.standin.world import Channel, Message

PING = "p"
_NAME = re.compile(r"P\d+")
BOARD_WITHIN = 30.0
"""Only then is the command typed again, since each one that arrives makes a tournament."""


class Heat(Table):
    @property
    def over(self) -> bool:
        return _room_in(self.host.channel) != self.room


class Entrants:
    def __init__(
        self, discord: Discord, channel: Channel, size: int, ledger: Ledger, patience: float
    ) -> None:
        self.people = [Player(discord, channel, f"P{number}") for number in range(size)]
        self.id = ""
        self.rooms: set[str] = set()
        """Every one that was seen in a thread."""
        self._channel, self._ledger, self._patience = channel, ledger, patience

    @property
    def board(self) -> Message | None:
        boards = (
            m for m in self._channel.seen_by(None) if m.buttons and m.buttons[0].place != PING
        )
        return next((m for m in boards if self.id in ("", m.buttons[0].room)), None)

    @property
    def threads(self) -> list[Channel]:
        return [each for each in self._channel.server.channels if each.parent is self._channel]

    @property
    def over(self) -> bool:
        return bool(self.board and "is the champion" in self.board.text)

    async def sign_up(self, game: str = "ocho", **options: object) -> None:
        post = partial(self.people[0].command, "cards-admin tournament", game=game, **options)
        await self._insist(lambda: self.board is not None, post, BOARD_WITHIN)
        assert self.board is not None
        self.id = self.board.buttons[0].room
        await asyncio.gather(*map(self._join, self.people))

    async def start(self) -> None:
        """A scheduled one is started early, which asks first."""
        organiser = self.people[0]

        async def tap() -> None:
            asked = (
                b
                for m in self._channel.seen_by(organiser.user)
                for b in m.buttons
                if b.action == "tournament-start" and b.argument
            )
            if sure := next(asked, None):
                await organiser.tap(sure)
            else:
                await self._tap(organiser, "start")

        await self._insist(lambda: bool(self.threads), tap, self._patience)

    async def check_in(self) -> None:
        await until(lambda: self.board and self.board.button("tournament-here"), STUCK_AFTER)
        await asyncio.gather(*(self._join(each, "here", "checked in") for each in self.people))

    async def play(self, play: Callable[[Table], Awaitable[None]] = Table.play) -> None:
        """Plays each table as it is dealt, until there is a champion."""
        while not self.over:
            await until(lambda: self.over or any(self._new_rooms()), STUCK_AFTER)
            await self.play_leg(play)

    async def play_leg(self, play: Callable[[Table], Awaitable[None]] = Table.play) -> None:
        playing: list[asyncio.Task[None]] = []
        async with asyncio.TaskGroup() as group:
            while any(self._new_rooms()) or not all(task.done() for task in playing):
                for thread, room in list(self._new_rooms()):
                    self.rooms.add(room)
                    playing.append(group.create_task(self._sit(thread, room, play)))
                await asyncio.sleep(0.1)

    async def audit(self, database: Path | str) -> list[str]:
        """Every discrepancy. A SQLite file must be free of its bot."""
        async with await Store.open(database) as store:
            tournament = await store.tournaments.load(self.id)
            assert tournament is not None
            found = list(self._check(tournament))
            for heat in (heat for leg in tournament.legs for heat in leg):
                room = await store.rooms.load(heat.room)
                if heat.outcomes != (outcomes_of(room.result) if room and room.result else None):
                    found.append(f"room {heat.room} is counted as {heat.outcomes}")
            sql = "SELECT person FROM titles WHERE tournament = $1"
            titles = [row[0] for row in await store.database.rows(sql, self.id)]
        winner = champion(tournament)
        who = None if winner is None else tournament.entrants[winner].who
        if titles != ([who.id] if who else []):
            found.append(f"the title went to {titles}, and not to {who}")
        return [f"Tournament {self.id}: {each}" for each in found]

    def _check(self, tournament: Tournament) -> Iterator[str]:
        entered = Counter(each.who and each.who.id for each in tournament.entrants)
        if entered != Counter(person.user.id for person in self.people):
            yield f"{len(self.people)} joined, but {len(tournament.entrants)} are entered"
        if Counter(thread.id for thread in self.threads) != Counter(tournament.threads):
            yield f"{len(self.threads)} threads were made for {len(tournament.threads)} tables"
        if self.rooms != (drawn := {heat.room for leg in tournament.legs for heat in leg}):
            yield f"{len(self.rooms)} tables were dealt, but {len(drawn)} were drawn"

    def _new_rooms(self) -> Iterator[tuple[Channel, str]]:
        rooms = ((thread, _room_in(thread)) for thread in self.threads)
        return ((thread, room) for thread, room in rooms if room and room not in self.rooms)

    async def _sit(
        self, thread: Channel, room: str, play: Callable[[Table], Awaitable[None]]
    ) -> None:
        """People find their names on the table, since a ping can be lost."""
        named = _NAME.findall(str(thread.tables[0].components))
        players = [copy(each) for each in self.people if each.user.name in named]
        for player in players:
            player.channel = thread
        heat = Heat(players, len(self.rooms), self._patience)
        heat.room = room
        self._ledger.watch(heat)
        await play(heat)

    async def _join(self, person: Player, action: str = "join", answer: str = "You are in") -> None:
        def told() -> bool:
            return any(answer in each.text for each in self._channel.seen_by(person.user))

        await self._insist(told, partial(self._tap, person, action), self._patience)

    async def _tap(self, person: Player, action: str) -> None:
        if self.board and (button := self.board.button(f"tournament-{action}")):
            await person.tap(button)

    async def _insist(
        self, done: Callable[[], bool], act: Callable[[], Awaitable[object]], patience: float
    ) -> None:
        deadline = time.monotonic() + STUCK_AFTER
        while not done():
            if time.monotonic() > deadline:
                raise Stuck(f"Tournament {self.id} is stuck at: {self.board and self.board.text}")
            await act()
            await within(patience, done)


def _room_in(thread: Channel) -> str | None:
    """The room that is being played there."""
    tables = (m for m in thread.seen_by(None) if not (m.buttons and m.buttons[0].place == PING))
    button = table.button("hand") if (table := next(tables, None)) else None
    return button.room if button else None
