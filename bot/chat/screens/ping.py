"""What people are told when a table needs them: a ping in its channel, or a notice by DM."""

from typing import Literal, NamedTuple

from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import escaped_names, mention
from bot.chat.screens.screen import Button, Row, Screen, Style
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from render.terms import title
from render.words import Words, phrase

DMS_CLOSED = phrase(
    "Your DMs are closed to me, so notices by DM are now off. "
    "Open them, and turn notices on again in **Menu**."
)

Occasion = Literal["turn", "last", "start", "deal", "seated", "vote", "paused", "over"]

_PINGS = {
    "turn": phrase("{name}, it is your turn."),
    "last": phrase("{name}, it is your turn."),
    "start": phrase("{name}, your table is waiting for you to start."),
    "deal": phrase("{names}: the cards are dealt. Tap **Hand** to see yours."),
    "seated": phrase("{name}, {taken} of your table's {seats} seats are taken."),
    "vote": phrase("{names}: a vote is waiting for your answer."),
    "paused": phrase("{names}: the match is paused."),
    "over": phrase("{names}: the match is over."),
}
_NOTICES = {
    "turn": phrase("It is your turn at {game} with {names}."),
    "last": phrase("It is your turn at {game} with {names}."),
    "start": phrase("Your table of {game} with {names} is waiting for you to start."),
    "deal": phrase("The cards are dealt at {game} with {names}."),
    "seated": phrase("Your table of {game} with {names} is waiting for you to start."),
    "vote": phrase("A vote is waiting for your answer at {game} with {names}."),
    "paused": phrase("Your match of {game} with {names} is paused."),
    "over": phrase("Your match of {game} with {names} is over."),
}


class Reminder(NamedTuple):
    of: Occasion
    people: tuple[int, ...]
    occasion: float
    """Only one reminder is sent for each occasion."""

    @property
    def key(self) -> str:
        return f"{self.of} {self.occasion}"

    @property
    def about_a_turn(self) -> bool:
        return self.of in ("turn", "last")

    @property
    def brings_hand(self) -> bool:
        """By DM, it comes with a hand in place of a button."""
        return self.about_a_turn or self.of == "vote"


def ping(room: RoomView, reminder: Reminder, now: float, say: Words) -> Screen:
    names = say.listing([mention(person) for person in reminder.people])
    text = say(
        _PINGS[reminder.of], name=names, names=names, taken=len(room.people), seats=room.max_seats
    )
    text = _with_time_left(text, room, reminder, now, say)
    return Screen(text, (_buttons(room, reminder, say),), plain=True, mentions=reminder.people)


def direct_notice(
    room: RoomView, reminder: Reminder, who: Person, now: float, say: Words
) -> Screen:
    rivals = [name for n, name in enumerate(escaped_names(room, say)) if n != room.seat_of(who.id)]
    text = say(_NOTICES[reminder.of], game=title(room.game), names=say.listing(rivals))
    rows = () if reminder.brings_hand else (_buttons(room, reminder, say),)
    return Screen(_with_time_left(text, room, reminder, now, say), rows, plain=True)


def _buttons(room: RoomView, reminder: Reminder, say: Words) -> Row:
    if reminder.of in ("start", "seated"):
        return (Button(say("Start"), tap(room, On.PING, "start"), Style.GO),)
    if reminder.of == "paused":
        return (Button(say("Resume"), tap(room, On.PING, "resume"), Style.GO),)
    label = say("Result") if reminder.of == "over" else say("Hand")
    return (Button(label, tap(room, On.PING, "hand"), Style.PRIMARY),)


def _with_time_left(text: str, room: RoomView, reminder: Reminder, now: float, say: Words) -> str:
    """A push notification shows no timestamps, so the time is written out."""
    if not (reminder.about_a_turn and room.deadline and room.deadline.kind == "turn"):
        return text
    return f"{text} {say('Time left: {time}.', time=say.duration(room.deadline.at - now))}"
