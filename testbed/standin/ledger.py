"""What the players tapped and were told, to hold against what the bot stored."""

from collections import defaultdict
from collections.abc import Iterator
from math import inf
from pathlib import Path
from typing import NamedTuple

from bot.rooms.room import Room
from bot.store import Store
from cards.record.reading import read_match
from cards.record.writing import write_record
from testbed.standin.players import Table
from testbed.standin.world import Button, Interaction

Step = tuple[str, int]
"""A room, and a step in it."""


class Move(NamedTuple):
    person: int
    move: str

    @property
    def card(self) -> str | None:
        """The one that it plays, without the suit or the seat that it names."""
        return self.move.split()[1] if self.move.startswith("play") else None


class Tap(NamedTuple):
    move: Move
    sent: float
    told: float
    """When its player saw what came of it. That is never, if no hand came back."""

    def races(self, other: "Tap") -> bool:
        """Whether they are a double tap on one card, which the bot answers as one play.

        The two may name different suits or seats, and then either can be the one that is made.
        """
        one_card = self.move.card is not None and self.move.card == other.move.card
        overlap = self.sent < other.told and other.sent < self.told
        return self.move.person == other.move.person and one_card and overlap


class Ledger:
    """Expects that no turn runs out, so that every move in a person's seat was tapped."""

    def __init__(self) -> None:
        self.taps = 0
        """Those that were answered."""
        self.accepted: defaultdict[Step, set[Tap]] = defaultdict(set)
        """Those that were answered as made."""
        self._tapped: defaultdict[Step, set[Tap]] = defaultdict(set)
        self._reached: dict[str, int] = {}
        self._taken_back: defaultdict[str, list[str]] = defaultdict(list)

    def watch(self, table: Table) -> None:
        for player in table.players:
            player.on_tap = self.note

    async def audit(self, database: Path | str) -> list[str]:
        """Every discrepancy. A SQLite file must be free of its bot."""
        found: list[str] = []
        async with await Store.open(database) as store:
            for room_id in self._reached:
                if room := await store.rooms.load(room_id):
                    entries = await store.rooms.entries(room_id)
                    found += (f"Room {room_id}: {each}" for each in self.check(room, entries))
                else:
                    found.append(f"Room {room_id} is not stored")
        return found

    def note(self, button: Button, interaction: Interaction) -> None:
        """Takes in a tap, once it has been answered or is too late to be."""
        self.taps += interaction.answered
        shown = _step_shown(interaction, button.room)
        told = inf if shown is None else interaction.sent + (interaction.took or 0)
        tap = Tap(Move(interaction.user.id, button.argument), interaction.sent, told)
        step, is_move = (button.room, button.step), button.moves_on and button.action == "move"
        if is_move:
            self._tapped[step].add(tap)
        if shown is None or interaction.answer is None:
            return
        self._reached[button.room] = max(shown, self._reached.get(button.room, 0))
        if shown < button.step:
            self._taken_back[button.room].append(f"it went from {button.step} back to {shown}")
        refused = "\n> " in interaction.answer.text
        if is_move and button.primary and shown > button.step and not refused:
            self.accepted[step].add(tap)

    def check(self, room: Room, entries: list[str]) -> Iterator[str]:
        """The discrepancies in one room, given its record."""
        yield from self._taken_back[room.id]
        if room.match is None:
            return
        names = (f"Seat{number}" for number in range(len(room.seats)))
        match = read_match(write_record(room.options.rules, room.options.length, names, entries))
        stored = tuple(
            sum(points[seat] for points in room.sheet) for seat in range(len(room.seats))
        )
        if (match.totals, match.over) != (stored, room.ended):
            yield f"the record replays to {match.totals}, but {stored} is stored"
        steps = [entry for entry in entries if not entry.endswith(("call", "catch", "finish"))]
        if len(steps) < (reached := self._reached.get(room.id, 0)):
            yield f"step {reached} was shown, but the record has {len(steps)}"
        yield from self._compare(room, steps)

    def _compare(self, room: Room, steps: list[str]) -> Iterator[str]:
        """A jump may have been tapped at any step since the top card was laid."""
        jumping = room.options.rules.effects.jumps is not None
        tapped: set[Tap] = set()
        owed: set[Tap] = set()
        for number, entry in enumerate(steps):
            seat, _, move = entry.splitlines()[-1].partition(" ")
            person = None if entry.startswith("deal") else room.seats[int(seat) - 1].person
            recorded = person and Move(person.id, move)
            tapped |= self._tapped[room.id, number]
            owed |= self.accepted.get((room.id, number), set())
            causes = {tap for tap in tapped if tap.move == recorded}
            if recorded and not causes:
                yield f"step {number} is '{entry}', which nobody tapped"
            owed = {tap for tap in owed - causes if not any(map(tap.races, causes))}
            jumps_stay_open = jumping and not (entry.startswith("deal") or move.startswith("play"))
            may_yet_land = _plays(tapped) if jumps_stay_open else set()
            for lost in _moves(owed - may_yet_land):
                yield f"step {number} is '{entry}', but {lost} was answered"
            tapped, owed = may_yet_land, owed & may_yet_land
        for lost in _moves(owed):
            yield f"the record ends, but {lost} was answered"


def _step_shown(interaction: Interaction, room: str) -> int | None:
    """None unless the answer was a screen of that room."""
    buttons = interaction.answer.buttons if interaction.answer else []
    return buttons[0].step if buttons and buttons[0].room == room else None


def _plays(taps: set[Tap]) -> set[Tap]:
    return {tap for tap in taps if tap.move.card}


def _moves(taps: set[Tap]) -> list[Move]:
    return sorted({tap.move for tap in taps})
