"""The story of a room: its plays, with what happened to its seats, in the names of the time."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from bot.rooms.events import Happening, SeatEvent
from bot.rooms.view import RoomView
from cards.card import Cards
from cards.events import (
    Called,
    Caught,
    Challenged,
    Drew,
    Event,
    Kept,
    Passed,
    Played,
    Skipped,
    Swapped,
)
from cards.view import SeatView
from render import story
from render.seats import Cast
from render.words import Words, dotted, phrase

LATEST = 3
MOST_MISSED = 7

_OF_OTHERS = {
    Happening.LEFT: phrase("{before} left, and {name} took the seat"),
    Happening.KICKED: phrase("A moderator removed {before}, and {name} took the seat"),
    Happening.VOTED_OUT: phrase("The table removed {before}, and {name} took the seat"),
    Happening.TOOK_OVER: phrase("{name} took the seat of {before}"),
    Happening.NEW_SEAT: phrase("{name} joined the match"),
    Happening.TIMED_OUT: phrase("Time ran out for {name}"),
    Happening.CAME_BACK: phrase("{name} is back"),
    Happening.VOTE_LAPSED: phrase("The vote lapsed"),
    Happening.PAUSED: phrase("{name} had the match paused"),
    Happening.LAST_ROUND: phrase("The table voted to finish, so this is the last round"),
    Happening.FINISHED: phrase("The players finished the match early"),
    Happening.ENDED_BY_MODERATOR: phrase("A moderator ended the match"),
    Happening.CALLED_OFF: phrase("The tournament could not wait, so the match ended as it stood"),
    Happening.EXPIRED: phrase("The match was paused for too long, and has ended"),
}
_OF_YOU = {
    Happening.TOOK_OVER: phrase("You took the seat of {before}, with its total of {total}"),
    Happening.NEW_SEAT: phrase("You start level with the last player, on {total}"),
    Happening.TIMED_OUT: phrase("Time ran out"),
    Happening.ESCAPED: phrase("You called before {catcher} could catch you"),
}


class Told(NamedTuple):
    event: Event | SeatEvent
    names: list[str]
    """These are the seats' names at the time of the event."""
    before: str = ""
    place: int = -1
    """This is the event's place in the round's history."""
    by_house: bool = False


class News(NamedTuple):
    headline: list[str]
    """What the reader must not miss."""
    rest: list[str]
    in_order: list[str]
    """This has the headline and the rest together, in the order that they happened."""


class Teller:
    def __init__(
        self,
        room: RoomView,
        say: Words,
        *,
        in_words: bool = False,
        escape: Callable[[str], str] = str,
    ) -> None:
        self._room, self._say, self._in_words, self._escape = room, say, in_words, escape
        self._cast = Cast(room, say)

    def for_table(self, *, brief: bool = False) -> News:
        """Tells the latest events. Those that are not ordinary play are the headline."""
        told = [each for each in self._timeline(MOST_MISSED) if _is_public(each.event)]
        start = max(len(told) - LATEST, 0)
        if brief:
            # It starts from the last card played, but leaves out nothing striking.
            later = (n for n in range(start, len(told)) if isinstance(told[n].event, Played))
            play = max(later, default=start)
            start = next((n for n in range(start, play) if _is_striking(told[n])), play)
        # What the house or a catch did is not told without its cause.
        while start and (told[start].by_house or _paid_for_a_catch(told[start].event)):
            start -= 1
        news = News([], [], [])
        for each in told[start:]:
            news.in_order.append(self._of_others(each))
            (news.headline if _is_striking(each) else news.rest).append(news.in_order[-1])
        return news

    def for_seat(self, view: SeatView, length: int | None = None, most: int = MOST_MISSED) -> News:
        """Tells the events since the player's own last turn. What befell them is the headline."""
        you, received = view.seat, view.received()
        told = list(self._timeline(len(view.table.history)))
        own = [n for n, each in enumerate(told) if _took_turn(each, you)]
        since = own[-1] if own else 0
        recent = max(min(max(since, len(told) - most), len(told) - LATEST), 0)
        arrived = max((n for n, each in enumerate(told) if _arrived(each.event, you)), default=0)
        last_taken = max(received, default=None)
        # Only the last change of hands says whose cards the player holds now.
        outdated = [n for n, each in enumerate(told) if _changed_hand(each.event, you)][:-1]
        befell, rest, spare, in_order = [], [], [], []
        for number, each in enumerate(told):
            if number in outdated:
                continue
            mine = number >= arrived and self._of_you(each, you, received)
            if mine and number >= since and _befalls(each, you):
                befell.append(mine)
                in_order.append(mine)
            elif (number >= recent or each.place == last_taken) and (
                mine or _is_public(each.event)
            ):
                rest.append(mine or self._of_others(each))
                in_order.append(rest[-1])
                spare += [] if mine or isinstance(each.event, SeatEvent) else rest[-1:]
        # Rivals' earlier moves give way first. The last two sentences always stay.
        for sentence in spare:
            if length and len(dotted(*rest)) > length and sentence in rest[:-2]:
                rest.remove(sentence)
        return News(befell[-LATEST - 1 :], rest, in_order)

    def since_the_round(self) -> list[str]:
        """Tells what has happened to the room since the last card of a round."""
        told = [each for each in self._timeline(0) if _is_public(each.event)]
        ended = len(self._room.table.history)
        late = [t for t in told if isinstance(t.event, SeatEvent) and t.event.after == ended]
        return [self._of_others(each) for each in late[-LATEST:]]

    def inheritance(self, seat: int) -> list[str]:
        """Tells someone who has just taken a seat between rounds what they have taken on."""
        arrivals = [each for each in self._timeline(0) if _arrived(each.event, seat)][-1:]
        fresh = (t for t in arrivals if getattr(t.event, "entry", None) == self._room.entries)
        return [told for each in fresh if (told := self._of_you(each, seat, {}))]

    def latest(self) -> str:
        """Tells the last thing that happened to the room."""
        told = [each for each in self._timeline(0) if isinstance(each.event, SeatEvent)]
        return self._of_others([each for each in told if _is_public(each.event)][-1])

    def _timeline(self, latest: int) -> Iterator[Told]:
        """Yields the round's `latest` events, with the seats that changed hands just before it."""
        room = self._room
        history, first = room.table.history, max(len(room.table.history) - latest, 0)
        events = [
            (event.after if event.round == room.table.round_number else 0, number, event)
            for number, event in enumerate(room.events)
            if event.entry >= room.dealt_at
        ]
        names, standing_in = self._names(events[0][1] if events else None), None
        for place in range(min([first, *(after for after, _, _ in events)]), len(history) + 1):
            while events and events[0][0] <= place:
                _, number, event = events.pop(0)
                if event.changes_hands:
                    names = self._names(number + 1)
                if event.what in (Happening.TIMED_OUT, Happening.STOOD_IN):
                    standing_in = event.seat
                elif event.seat == standing_in:
                    standing_in = None
                before = self._escape(self._cast.name(event.before)) if event.before else ""
                yield Told(event, names, before)
            if place < len(history):
                played = history[place]
                by_house = _is_move(played) and getattr(played, "seat", None) == standing_in
                yield Told(played, names, place=place, by_house=by_house)
                if isinstance(played, Played | Kept | Challenged) or (
                    _is_move(played) and not by_house
                ):
                    standing_in = None

    def _names(self, undone: int | None) -> list[str]:
        return list(map(self._escape, self._cast.names(undone)))

    def _of_others(self, told: Told) -> str:
        event, names, say = told.event, told.names, self._say
        if isinstance(event, SeatEvent):
            name = "" if event.seat is None else names[event.seat]
            return say(_OF_OTHERS[event.what], name=name, before=told.before)
        if told.by_house:
            return story.of_stand_in(event, names, say, in_words=self._in_words)
        return story.of_others(event, names, say, in_words=self._in_words)

    def _of_you(self, told: Told, you: int, received: Mapping[int, Cards]) -> str | None:
        event, names, say = told.event, told.names, self._say
        if not isinstance(event, SeatEvent):
            cards = received.get(told.place, ())
            tell = story.for_you if told.by_house else story.of_you
            return tell(event, you, cards, names, say, in_words=self._in_words)
        if event.by == you and event.seat is not None:
            return say("{name} called before your catch", name=names[event.seat])
        if event.seat != you or event.what not in _OF_YOU:
            return None
        catcher = "" if event.by is None else names[event.by]
        total = say.plural("{n} point", "{n} points", event.total)
        return say(_OF_YOU[event.what], before=told.before, total=total, catcher=catcher)


def _is_public(event: Event | SeatEvent) -> bool:
    return not isinstance(event, SeatEvent) or event.what in _OF_OTHERS


def _is_striking(told: Told) -> bool:
    return told.by_house or isinstance(
        told.event, SeatEvent | Caught | Challenged | Swapped | Passed
    )


def _is_move(event: Event | SeatEvent) -> bool:
    return isinstance(event, Played | Kept | Called) or (
        isinstance(event, Drew) and event.why == "turn"
    )


def _paid_for_a_catch(event: Event | SeatEvent) -> bool:
    return isinstance(event, Drew) and event.why in ("caught", "bluff")


def _took_turn(told: Told, you: int) -> bool:
    event = told.event
    turn = isinstance(event, Played) or (isinstance(event, Drew) and event.why == "turn")
    return turn and getattr(event, "seat", None) == you and not told.by_house


def _arrived(event: Event | SeatEvent, you: int) -> bool:
    return isinstance(event, SeatEvent) and event.changes_hands and event.seat == you


def _changed_hand(event: Event | SeatEvent, you: int) -> bool:
    swapped = isinstance(event, Swapped) and you in (event.seat, event.other)
    return swapped or isinstance(event, Passed)


def _befalls(told: Told, you: int) -> bool:
    event = told.event
    forced = isinstance(event, Drew) and event.why != "turn"
    return (
        forced
        or told.by_house
        or isinstance(event, SeatEvent | Caught | Skipped | Challenged | Swapped | Passed)
    )
