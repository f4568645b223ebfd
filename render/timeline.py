"""A round's plays and what happened to its seats, in order, in the names of the time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from bot.rooms.events import Happening, SeatEvent
from bot.rooms.view import RoomView
from cards.events import Called, Caught, Challenged, Drew, Event, Events, Kept, Played, Stopped
from cards.rules.stacking import is_stack
from render.effects import Cause, is_effect
from render.seats import Cast


class Told(NamedTuple):
    event: Event | SeatEvent
    names: list[str]
    """These are the seats' names at the time of the event."""
    before: str = ""
    place: int = -1
    """This is the event's place in the round's history."""
    by_house: bool = False
    unasked: bool = False
    """It is a forced draw, which was made for its player."""
    cause: Cause | None = None
    """Every effect has one."""
    folded: bool = False
    """It is a cause, and its effect's sentence says all that there is to say of it."""


def timeline(room: RoomView, cast: Cast, escape: Callable[[str], str], latest: int) -> list[Told]:
    """Has at least the round's `latest` events, and the seats that changed hands just before it."""
    history = room.table.history
    first = max(len(history) - latest, 0)
    while 0 < first < len(history) and not _begins_a_play(history[first]):
        first -= 1
    return _with_causes(_as_plays(_in_order(room, cast, escape, first)), history)


def _in_order(
    room: RoomView, cast: Cast, escape: Callable[[str], str], first: int
) -> Iterator[Told]:
    history = room.table.history
    events = [
        (event.after if event.round == room.table.round_number else 0, number, event)
        for number, event in enumerate(room.events)
        if event.entry >= room.dealt_at
    ]
    names, standing_in = list(map(escape, cast.names(events[0][1] if events else None))), None
    drawn_for = None
    for place in range(0 if events else first, len(history) + 1):
        while events and events[0][0] <= place:
            _, number, event = events.pop(0)
            if event.what is Happening.DREW_FOR:
                drawn_for = event.seat
                continue
            if event.changes_hands:
                names = list(map(escape, cast.names(number + 1)))
            if event.what in (Happening.TIMED_OUT, Happening.STOOD_IN):
                standing_in = event.seat
            elif event.seat == standing_in:
                standing_in = None
            yield Told(event, names, escape(cast.name(event.before)) if event.before else "")
        if place < len(history):
            played = history[place]
            by_house = _is_move(played) and getattr(played, "seat", None) == standing_in
            unasked = isinstance(played, Drew) and played.seat == drawn_for
            drawn_for = None if isinstance(played, Drew) else drawn_for
            yield Told(played, names, place=place, by_house=by_house, unasked=unasked)
            if isinstance(played, Played | Kept | Stopped | Challenged) or (
                _is_move(played) and not by_house
            ):
                standing_in = None


def _begins_a_play(event: Event) -> bool:
    return isinstance(event, Played) and not event.after


def _as_plays(told: Iterable[Told]) -> list[Told]:
    """The cards of a rank are one play, unless a catch or the house came between them."""
    plays: list[Told] = []
    last: tuple[int, Played] | None = None
    for each in told:
        if isinstance(event := each.event, Played):
            if event.after and last and plays[last[0]].by_house == each.by_house:
                del plays[last[0]]
                event = replace(event, over=last[1].over, after=(*last[1].after, last[1].card))
            elif event.after:
                event = replace(event, after=())
            last = len(plays), event
        elif isinstance(event, Caught):
            last = None
        if not isinstance(event, Stopped):
            plays.append(each if event is each.event else each._replace(event=event))
    return plays


def _with_causes(told: list[Told], history: Events) -> list[Told]:
    play: tuple[int, Played] | None = None
    dispute: tuple[int, Caught | Challenged] | None = None
    for number, each in enumerate(told):
        if isinstance(each.event, Played):
            play = number, each.event
        elif isinstance(each.event, Caught | Challenged):
            dispute = number, each.event
        elif play and is_effect(each.event):
            played, card = told[play[0]], play[1]
            stacked = is_stack(history, each.place)
            cause = Cause(card, played.names[card.seat], dispute and dispute[1], stacked)
            told[number] = each._replace(cause=cause)
            # A jump, or a move by the house, is news beyond the card.
            if not (card.jumped or played.by_house or isinstance(cause.dispute, Caught)):
                told[play[0]] = played._replace(folded=True)
            if dispute:
                told[dispute[0]], dispute = told[dispute[0]]._replace(folded=True), None
    return told


def _is_move(event: Event) -> bool:
    return isinstance(event, Played | Kept | Called) or (
        isinstance(event, Drew) and event.why == "turn"
    )
