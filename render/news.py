"""The story of a room, as its table and each of its players are told it."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from bot.rooms.events import Happening, SeatEvent
from bot.rooms.view import RoomView
from cards.card import Cards
from cards.events import Called, Caught, Drew, Event, Passed, Played, Skipped, Swapped
from cards.view import SeatView
from render import effects, story
from render.seats import Cast
from render.timeline import Told, timeline
from render.words import Words, dotted, phrase

LATEST = 3
MOST_MISSED = 7

_OF_OTHERS = {
    Happening.LEFT: phrase("{before} left, and {name} took the seat"),
    Happening.KICKED: phrase("A moderator removed {before}, and {name} took the seat"),
    Happening.VOTED_OUT: phrase("The table removed {before}, and {name} took the seat"),
    Happening.TOOK_OVER: phrase("{name} took the seat of {before}"),
    Happening.RETURNED: phrase("{name} is back"),
    Happening.NEW_SEAT: phrase("{name} joined the match"),
    Happening.TIMED_OUT: phrase("Time ran out for {name}"),
    Happening.CAME_BACK: phrase("{name} is back"),
    Happening.VOTE_LAPSED: phrase("The vote lapsed"),
    Happening.VOTE_FAILED: phrase("{name} said no, so the vote failed"),
    Happening.VOTE_WITHDRAWN: phrase("{name} withdrew the vote"),
    Happening.VOTE_DROPPED: phrase("The vote ended, because someone in it has gone"),
    Happening.PLAYING_IT_OUT: phrase("{name} wants this round played out"),
    Happening.PAUSED: phrase("{name} had the match paused"),
    Happening.RESUMED: phrase("{name} resumed the match"),
    Happening.LAST_ROUND: phrase("The table voted to finish"),
    Happening.FINISHED: phrase("The players finished the match early"),
    Happening.ENDED_BY_MODERATOR: phrase("A moderator ended the match"),
    Happening.CALLED_OFF: phrase("The tournament could not wait, so the match ended as it stood"),
    Happening.EXPIRED: phrase("The match was paused for too long, and has ended"),
}
_OF_YOU = {
    Happening.TOOK_OVER: phrase("You took the seat of {before}, with its total of {total}"),
    Happening.NEW_SEAT: phrase("You start level with the last player, on {total}"),
    Happening.RETURNED: phrase("You are back in your seat"),
    Happening.CAME_BACK: phrase("You are back in your seat"),
    Happening.TIMED_OUT: phrase("Time ran out"),
    Happening.ESCAPED: phrase("You called before {catcher} could catch you"),
}


class Sentence(NamedTuple):
    text: str
    told: Told
    striking: bool = False
    """The reader must not miss it."""


def texts(sentences: Iterable[Sentence]) -> list[str]:
    return [each.text for each in sentences]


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

    def for_table(self) -> list[Sentence]:
        """Tells the latest events in order. Those that are not ordinary play are striking."""
        told = [each for each in self._timeline(MOST_MISSED) if _is_public(each)]
        start = max(len(told) - LATEST, 0)
        # What the house did for someone is not told without the reason.
        while start and told[start].by_house:
            start -= 1
        return [
            Sentence(self._of_others(each), each, _is_striking(each) or _is_jump(each))
            for each in told[start:]
        ]

    def of_the_room(self) -> list[Sentence]:
        """Tells what has lately happened to seats and votes, which no picture shows."""
        return [each for each in self.for_table() if isinstance(each.told.event, SeatEvent)]

    def for_seat(self, view: SeatView, most: int = MOST_MISSED) -> list[Sentence]:
        """Tells the events since the player's own last turn. What befell them is striking."""
        you, received = view.seat, view.received()
        told = self._timeline(max(_since_own_play(view), LATEST))
        own = [n for n, each in enumerate(told) if _took_turn(each, you)]
        since = own[-1] if own else 0
        recent = max(min(max(since, len(told) - most), len(told) - LATEST), 0)
        arrived = max((n for n, each in enumerate(told) if _arrived(each.event, you)), default=0)
        last_taken = max(received, default=None)
        # Only the last change of hands says whose cards the player holds now.
        outdated = [n for n, each in enumerate(told) if _changed_hand(each.event, you)][:-1]
        sentences = []
        for number, each in enumerate(told):
            on_show = number >= recent or each.place == last_taken
            if each.folded or number in outdated or not (on_show or number >= since):
                continue
            mine = number >= arrived and self._of_you(each, you, received)
            if mine and number >= since and _befalls(each, you):
                sentences.append(Sentence(mine, each, striking=True))
            elif on_show and (mine or _is_public(each)):
                sentences.append(Sentence(mine or self._of_others(each), each))
        sentences = self._summed(self._summed(sentences, Drew, you), Skipped, you)
        stale = [each for each in sentences if each.striking][: -LATEST - 1]
        return [each for each in sentences if each not in stale]

    def _summed(
        self, sentences: list[Sentence], kind: type[Drew | Skipped], you: int
    ) -> list[Sentence]:
        """Makes one sentence of all the draws, or the missed turns, that cards gave a player."""
        blows = {
            number: (event, cause)
            for number, each in enumerate(sentences)
            if isinstance(event := each.told.event, kind) and event.seat == you and each.striking
            if (cause := each.told.cause) and not cause.dispute
        }
        if len(blows) < 2:
            return sentences
        text = effects.tell_sum(list(blows.values()), self._say, in_words=self._in_words)
        return [
            each._replace(text=text) if number in blows else each
            for number, each in enumerate(sentences)
            if number not in blows or number == max(blows)
        ]

    def since_the_round(self) -> list[str]:
        """Tells what has happened to the room since the last card of a round."""
        told = [each for each in self._timeline(0) if _is_public(each)]
        ended = len(self._room.table.history)
        late = [t for t in told if isinstance(t.event, SeatEvent) and t.event.after == ended]
        return [self._of_others(each) for each in late[-LATEST:]]

    def ending(self) -> list[str]:
        """Tells the last moves of a round, which may explain its leftovers."""
        told = [each for each in self._timeline(MOST_MISSED) if _is_public(each)]
        moves = [each for each in told if not isinstance(each.event, SeatEvent | Called)]
        return list(map(self._of_others, moves[-LATEST - 1 :])) if self._room.table.points else []

    def inheritance(self, seat: int) -> list[str]:
        """Tells someone who has just taken a seat between rounds what they have taken on."""
        arrivals = [each for each in self._timeline(0) if _arrived(each.event, seat)][-1:]
        fresh = (t for t in arrivals if getattr(t.event, "entry", None) == self._room.entries)
        return [told for each in fresh if (told := self._of_you(each, seat, {}))]

    def _timeline(self, latest: int) -> list[Told]:
        return timeline(self._room, self._cast, self._escape, latest)

    def _of_others(self, told: Told) -> str:
        event, names, say = told.event, told.names, self._say
        if isinstance(event, SeatEvent):
            if event.what is Happening.FINISHED and self._room.options.daily:
                return say("You gave up this deal")
            name = "" if event.seat is None else names[event.seat]
            return say(_OF_OTHERS[event.what], name=name, before=told.before)
        if told.cause:
            return effects.tell(event, told.cause, names, say, in_words=self._in_words)
        tell = story.of_stand_in if told.by_house else story.of_others
        return tell(event, names, say, in_words=self._in_words)

    def _of_you(self, told: Told, you: int, received: Mapping[int, Cards]) -> str | None:
        event, names, say, in_words = told.event, told.names, self._say, self._in_words
        if not isinstance(event, SeatEvent):
            cards = received.get(told.place, ())
            if told.cause is None:
                tell = story.for_you if told.by_house or told.unasked else story.of_you
                return tell(event, you, cards, names, say, in_words=in_words)
            if you not in effects.parties(event, told.cause, you):
                return None
            return effects.tell(
                event, told.cause, names, say, in_words=in_words, you=you, received=cards
            )
        if event.by == you and event.seat is not None:
            return say("{name} called before your catch", name=names[event.seat])
        if event.seat != you or event.what not in _OF_YOU:
            return None
        catcher = "" if event.by is None else names[event.by]
        total = say.plural("{n} point", "{n} points", event.total)
        return say(_OF_YOU[event.what], before=told.before, total=total, catcher=catcher)


def shortened(sentences: list[Sentence], view: SeatView, length: int) -> list[Sentence]:
    """Drops ordinary sentences until a story has about so many characters.

    Rivals' draws go first, and then the earliest plays. The top card's play always stays.
    """
    plays = [
        each for each in sentences if isinstance(each.told.event, Played) or _has_card(each.told)
    ]
    latest = [each for each in sentences[-1:] if each.told.cause]
    last_taken = max(view.received(), default=None)
    spare = [
        each
        for each in sentences
        if not (each.striking or each in plays[-1:] + latest or each.told.place == last_taken)
        if not _outlasts_plays(each.told.event)
    ]
    for each in sorted(spare, key=plays.__contains__):
        if len(dotted(*texts(sentences))) > length and len(sentences) > 1:
            sentences = [kept for kept in sentences if kept is not each]
    return sentences


def _has_card(told: Told) -> bool:
    return told.cause is not None and not isinstance(told.cause.dispute, Caught)


def _since_own_play(view: SeatView) -> int:
    """Counts the events from the player's latest play on. Nothing earlier is news to them."""
    history = view.table.history
    own = (isinstance(event, Played) and event.seat == view.seat for event in reversed(history))
    return next((back for back, is_own in enumerate(own, 1) if is_own), len(history))


def _is_public(told: Told) -> bool:
    event = told.event
    return event.what in _OF_OTHERS if isinstance(event, SeatEvent) else not told.folded


def _is_striking(told: Told) -> bool:
    disputed = told.cause is not None and told.cause.dispute is not None
    return told.by_house or disputed or isinstance(told.event, SeatEvent | Swapped | Passed)


def _outlasts_plays(event: Event | SeatEvent) -> bool:
    """That time ran out is no news without the move that followed."""
    return isinstance(event, SeatEvent) and event.what is not Happening.TIMED_OUT


def _is_jump(told: Told) -> bool:
    return isinstance(told.event, Played) and told.event.jumped


def _took_turn(told: Told, you: int) -> bool:
    event = told.event
    turn = isinstance(event, Played) or (isinstance(event, Drew) and event.why == "turn")
    return turn and getattr(event, "seat", None) == you and not (told.by_house or told.unasked)


def _arrived(event: Event | SeatEvent, you: int) -> bool:
    return isinstance(event, SeatEvent) and event.changes_hands and event.seat == you


def _changed_hand(event: Event | SeatEvent, you: int) -> bool:
    swapped = isinstance(event, Swapped) and you in (event.seat, event.other)
    return swapped or (isinstance(event, Passed) and you not in event.out)


def _befalls(told: Told, you: int) -> bool:
    """It is asked only of an event that concerns this player."""
    event = told.event
    struck = told.cause is not None and getattr(event, "seat", None) == you
    return struck or _is_striking(told) or (isinstance(event, Played) and event.over == you)
