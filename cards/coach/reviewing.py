"""A whole match, from its record: the turns that one player could learn most from."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.coach.advice import Advice, judge
from cards.coach.calls import CallCounter, Calls
from cards.events import Event
from cards.match import Match
from cards.moves import CALL, CATCH, Move
from cards.record.reading import RecordReader, Replayed
from cards.record.writing import write_sit
from cards.round import legal_moves
from cards.view import SeatView, seat_view

MAX_LESSONS = 3
MAX_CHOICES = 300
"""Only this many of the latest choices are judged, which bounds the work beyond one reading."""


class Lesson(NamedTuple):
    view: SeatView
    """The view is from just before the move."""
    names: tuple[str, ...]
    """The names are of those who had the seats then, as the record writes them."""
    played: Move
    better: Advice
    entry: int
    """The move's place among the record's deals and moves, from 0."""


class Review(NamedTuple):
    lessons: tuple[Lesson, ...]
    """The lessons are the costliest slips, in the order of play."""
    judged: int
    slips: int
    """How many of the turns judged had a clearly better move."""
    calls: Calls
    whole: bool = True
    """This is False if the match was too long for its first turns to be judged."""


class _Entry(NamedTuple):
    number: int
    before: Match
    step: Replayed
    names: tuple[str, ...]
    history: list[Event]
    """A round's entries share one history, so that a long one is not copied for each."""
    seen: int
    """This many events of the history had happened by then."""


def review(
    record_text: str,
    seat: int,
    *,
    entries: Sequence[range] | None = None,
    name: str | None = None,
) -> Review:
    """Raises `RecordError`. A seat that the record lacks has nothing to judge.

    Either of `entries` and `name` limits it to one person's time in the seat. Entries are deals
    and moves, counted from 0: a `sit` line is none, and a `shuffle` is part of its move.
    """
    counter = CallCounter(seat)
    choices: deque[_Entry] = deque(maxlen=MAX_CHOICES)
    whole = True
    for entry in _entries(record_text):
        step, round = entry.step, entry.before.round
        if step.moved is None or round is None or step.match.round is None:
            continue
        mover, move = step.moved
        own = mover == seat and not step.standing_in and _seated(entry, seat, entries, name)
        counter.note(move, step.match.round, own=own)
        on_turn = own and round.turn == seat and move not in (CALL, CATCH)
        if on_turn and len(legal_moves(round, seat)) > 1:
            whole &= len(choices) < MAX_CHOICES
            choices.append(entry)
    return _judged(choices, counter.calls)._replace(whole=whole)


def _entries(record_text: str) -> Iterator[_Entry]:
    reader = RecordReader(record_text)
    match, names = reader.header()
    number = 0
    history: list[Event] = []
    for step in reader.steps(match):
        if step.sat:
            seat, name = step.sat
            names = (*names[:seat], name, *names[seat + 1 :])
        else:
            history = [] if step.deal else history
            yield _Entry(number, match, step, names, history, len(history))
            history += step.events
            number += 1
        match = step.match


def _seated(entry: _Entry, seat: int, entries: Sequence[range] | None, name: str | None) -> bool:
    # A record changes some names a little, so they are compared as it would write them.
    if name is not None and write_sit(seat, name) != write_sit(seat, entry.names[seat]):
        return False
    return entries is None or any(entry.number in stretch for stretch in entries)


def _judged(choices: deque[_Entry], calls: Calls) -> Review:
    judged, gaps = 0, []
    for entry in choices:
        assert entry.step.moved is not None
        seat, played = entry.step.moved
        view = seat_view(entry.before, seat, tuple(entry.history[: entry.seen]))
        verdict = judge(view, played)
        judged += verdict is not None
        if verdict and verdict.better:
            gaps.append(
                (verdict.gap, Lesson(view, entry.names, played, verdict.better, entry.number))
            )
    worst = [lesson for _, lesson in sorted(gaps, key=lambda each: -each[0])[:MAX_LESSONS]]
    return Review(tuple(sorted(worst, key=lambda lesson: lesson.entry)), judged, len(gaps), calls)
