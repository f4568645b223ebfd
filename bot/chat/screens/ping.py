"""The reminder to people whom the table is waiting for."""

from typing import Literal, NamedTuple

from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import escaped_names, mention
from bot.chat.screens.screen import Button, Screen, Style, lines
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from render.terms import title
from render.words import Words, phrase

DMS_CLOSED = phrase(
    "Your DMs are closed to me, so notices by DM are now off. "
    "Open them, and use `/cards preferences` to turn notices on again."
)


class Reminder(NamedTuple):
    of: Literal["turn", "last", "start", "deal"]
    people: tuple[int, ...]
    occasion: float
    """Only one reminder is sent for each occasion."""

    @property
    def key(self) -> str:
        return f"{self.of} {self.occasion}"

    @property
    def about_a_turn(self) -> bool:
        return self.of in ("turn", "last")


def ping(room: RoomView, reminder: Reminder, now: float, say: Words, dms_closed: bool) -> Screen:
    names = say.listing([mention(person) for person in reminder.people])
    button = Button(say("Hand"), tap(room, On.PING, "hand"), Style.PRIMARY)
    if reminder.of == "start":
        text = say("{name}, your table is waiting for you to start.", name=names)
        button = Button(say("Start"), tap(room, On.PING, "start"), Style.GO)
    elif reminder.of == "deal":
        text = say("{names}: the cards are dealt. Tap **Hand** to see yours.", names=names)
    else:
        text = _with_time_left(say("{name}, it is your turn.", name=names), room, now, say)
    text = lines(text, say(DMS_CLOSED) if dms_closed else None)
    return Screen(text, ((button,),), plain=True, mentions=reminder.people)


def direct_notice(room: RoomView, who: Person, now: float, say: Words) -> Screen:
    rivals = [name for n, name in enumerate(escaped_names(room, say)) if n != room.seat_of(who.id)]
    text = say(
        "It is your turn at {game} with {names}.", game=title(room.game), names=say.listing(rivals)
    )
    return Screen(_with_time_left(text, room, now, say), plain=True)


def _with_time_left(text: str, room: RoomView, now: float, say: Words) -> str:
    """A push notification shows no timestamps, so the time is written out."""
    if room.deadline is None or room.deadline.kind != "turn":
        return text
    return f"{text} {say('Time left: {time}.', time=say.duration(room.deadline.at - now))}"
