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
from cards.rules.jump_in import JUMP_IN
from testbed.standin.players import Table
from testbed.standin.world import Button, Interaction

Step = tuple[str, int]
"""A room, and a step in it."""


class Move(NamedTuple):
    person: int
    move: str


class Ledger:
    """Expects that no turn runs out, so that every move in a person's seat was tapped."""

    def __init__(self) -> None:
        self.taps = 0
        """Those that were answered."""
        self.accepted: defaultdict[Step, set[Move]] = defaultdict(set)
        """Answered as made. Two taps that race on one hand can both look so."""
        self._tapped: defaultdict[Step, set[Move]] = defaultdict(set)
        self._first_sent: dict[tuple[Step, Move], float] = {}
        self._answered_at: dict[tuple[Step, Move], float] = {}
        self._reached: dict[str, int] = {}
        self._taken_back: list[str] = []

    def watch(self, table: Table) -> None:
        for player in table.players:
            player.on_tap = self._note

    async def audit(self, database: Path | str) -> list[str]:
        """Every discrepancy. A SQLite file must be free of its bot."""
        found = list(self._taken_back)
        async with await Store.open(database) as store:
            for room_id in self._reached:
                if room := await store.rooms.load(room_id):
                    entries = await store.rooms.entries(room_id)
                    found += (f"Room {room_id}: {each}" for each in self._check(room, entries))
                else:
                    found.append(f"Room {room_id} is not stored")
        return found

    def _note(self, button: Button, interaction: Interaction) -> None:
        self.taps += interaction.answered
        step, move = (button.room, button.step), Move(interaction.user.id, button.argument)
        is_move = button.moves_on and button.action == "move"
        if is_move:
            self._tapped[step].add(move)
            self._first_sent.setdefault((step, move), interaction.sent)
        answer = interaction.answer
        if not (answer and answer.buttons and answer.buttons[0].room == button.room):
            return
        shown, reached = answer.buttons[0].step, self._reached.get(button.room, 0)
        self._reached[button.room] = max(shown, reached)
        if shown < button.step:
            self._taken_back.append(f"Room {button.room} went from {button.step} back to {shown}")
        refused = "\n> " in answer.text
        if is_move and button.primary and shown > button.step and not refused:
            self.accepted[step].add(move)
            self._answered_at.setdefault((step, move), interaction.sent + (interaction.took or 0))

    def _check(self, room: Room, entries: list[str]) -> Iterator[str]:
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
        if len(steps) < self._reached[room.id]:
            yield f"step {self._reached[room.id]} was shown, but the record has {len(steps)}"
        yield from self._compare(room, steps)

    def _compare(self, room: Room, steps: list[str]) -> Iterator[str]:
        """A jump may have been tapped at any step since the top card was laid."""
        jumping = JUMP_IN.name in room.options.rules.house_rules
        tapped: set[Move] = set()
        owed: set[Move] = set()
        for number, entry in enumerate(steps):
            seat, _, move = entry.splitlines()[-1].partition(" ")
            person = None if entry.startswith("deal") else room.seats[int(seat) - 1].person
            recorded = person and Move(person.id, move)
            lays_a_card = entry.startswith("deal") or move.startswith("play")
            tapped = _plays(tapped) | self._tapped[room.id, number]
            owed |= self.accepted.get((room.id, number), set())
            if recorded and recorded not in tapped:
                yield f"step {number} is '{entry}', which nobody tapped"
            if recorded and (recorded in owed or self._won_race((room.id, number), recorded)):
                owed = {each for each in owed if each.person != recorded.person}
            may_yet_land = _plays(owed) if jumping and not lays_a_card else set()
            if lost := owed - may_yet_land:
                yield f"step {number} is '{entry}', but {lost} was answered"
            owed = may_yet_land
            if lays_a_card or not jumping:
                tapped = set()

    def _won_race(self, step: Step, recorded: Move) -> bool:
        """Of two taps that raced on one hand, only the loser's answer may have arrived."""
        sent = self._first_sent.get((step, recorded), inf)
        rivals = (each for each in self.accepted.get(step, ()) if each.person == recorded.person)
        return any(sent < self._answered_at[step, each] for each in rivals)


def _plays(moves: set[Move]) -> set[Move]:
    return {each for each in moves if each.move.startswith("play")}
