"""A round's plays and what happened to its seats, in order, in the names of the time."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.rooms.events import Happening, SeatEvent
from bot.rooms.view import RoomView
from cards.events import Called, Caught, Challenged, Drew, Event, Kept, Played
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
    cause: Cause | None = None
    """Every effect has one."""
    folded: bool = False
    """It is a cause, and its effect's sentence says all that there is to say of it."""


def timeline(room: RoomView, cast: Cast, escape: Callable[[str], str], latest: int) -> list[Told]:
    """Has at least the round's `latest` events, and the seats that changed hands just before it."""
    history = room.table.history
    first = max(len(history) - latest, 0)
    while 0 < first < len(history) and not isinstance(history[first], Played):
        first -= 1
    return _with_causes(list(_in_order(room, cast, escape, first)))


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
    for place in range(0 if events else first, len(history) + 1):
        while events and events[0][0] <= place:
            _, number, event = events.pop(0)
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
            yield Told(played, names, place=place, by_house=by_house)
            if isinstance(played, Played | Kept | Challenged) or (
                _is_move(played) and not by_house
            ):
                standing_in = None


def _with_causes(told: list[Told]) -> list[Told]:
    play: tuple[int, Played] | None = None
    dispute: tuple[int, Caught | Challenged] | None = None
    for number, each in enumerate(told):
        if isinstance(each.event, Played):
            play = number, each.event
        elif isinstance(each.event, Caught | Challenged):
            dispute = number, each.event
        elif play and is_effect(each.event):
            played, card = told[play[0]], play[1]
            cause = Cause(card, played.names[card.seat], dispute and dispute[1])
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
