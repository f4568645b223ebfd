"""A whole match, from its record: how well one player chose, and the turns to learn from."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cards.coach.accuracy import WORTH_TELLING, accuracy, claimed_cost, cost
from cards.coach.advice import Advice, judge, resisted
from cards.coach.calls import CallCounter, Calls
from cards.coach.facts import Motive
from cards.events import Event
from cards.match import Match
from cards.moves import CALL, CATCH, Move
from cards.record.reading import RecordReader, Replayed
from cards.record.writing import write_sit
from cards.round import legal_moves
from cards.view import SeatView, seat_view

MAX_LESSONS = 3
PRAISED = 93
"""This accuracy earns praise, for a player who made a hard choice well and was never caught."""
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
    cost: int | None
    """The worse move loses about this many rounds in 100, where that is known."""

    @property
    def well_chosen(self) -> bool:
        return self.played == self.better.move

    @property
    def worse(self) -> Move:
        return self.better.than[0] if self.well_chosen else self.played


class Review(NamedTuple):
    accuracy: int | None
    """It is None if there were too few choices."""
    judged: int
    lessons: tuple[Lesson, ...]
    """The lessons are the costliest slips, in the order of play."""
    best: Lesson | None
    """This is the best choice that was made where a tempting one was worse."""
    praised: bool
    calls: Calls
    whole: bool = True
    """This is False if the match was too long for its first turns to be judged."""

    @property
    def turns(self) -> tuple[Lesson, ...]:
        return (*self.lessons, self.best) if self.best else self.lessons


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
    gaps: list[float] = []
    slips: list[tuple[float, Lesson]] = []
    well_chosen: list[tuple[float, Lesson]] = []
    for entry in choices:
        assert entry.step.moved is not None
        seat, played = entry.step.moved
        view = seat_view(entry.before, seat, tuple(entry.history[: entry.seen]))
        if (verdict := judge(view, played)) is None:
            continue
        gaps.append(max(verdict.round_gap, 0))
        told = verdict if verdict.gap else resisted(view, played)
        if told and told.advice:
            lost = cost(view, told.round_gap)
            claimed = claimed_cost(view, told.round_gap)
            lesson = Lesson(view, entry.names, played, told.advice, entry.number, claimed)
            (well_chosen if lesson.well_chosen else slips).append((lost, lesson))
    slips.sort(key=lambda each: -each[0])
    score = accuracy(gaps)
    costly = [lesson for lost, lesson in slips[:MAX_LESSONS] if lost >= WORTH_TELLING]
    if score is None and not costly:  # With no accuracy, even a small slip says more than nothing.
        costly = [lesson._replace(cost=None) for _, lesson in slips[:1]]
    lessons = sorted(costly, key=lambda each: each.entry)
    well_chosen = [each for each in well_chosen if each[0] >= WORTH_TELLING]
    explained = [each for each in well_chosen if each[1].better.reason.why is not Motive.ON_BALANCE]
    best = max(explained, key=_merit)[1] if explained else None
    # Saving a wild is easy, and a high accuracy may only mean that no other choice mattered.
    hard = any(lesson.better.reason.why is not Motive.KEEPS_WILD for _, lesson in well_chosen)
    praised = hard and (score or 0) >= PRAISED and not calls.caught
    return Review(score, len(gaps), tuple(lessons), best, praised, calls)


def _merit(choice: tuple[float, Lesson]) -> tuple[bool, float]:
    """Saving a wild is what anyone learns first, so any other reason comes first."""
    saved, lesson = choice
    return lesson.better.reason.why is not Motive.KEEPS_WILD, saved
