"""The reminder to people whom the table is waiting for."""

from typing import Literal, NamedTuple

from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import mention
from bot.chat.screens.screen import Button, Screen, Style
from bot.rooms.view import RoomView
from render.words import Words


class Reminder(NamedTuple):
    of: Literal["turn", "start", "deal"]
    people: tuple[int, ...]
    occasion: float
    """Each is sent once."""


def ping(room: RoomView, reminder: Reminder, now: float, say: Words) -> Screen:
    names = say.listing([mention(person) for person in reminder.people])
    button = Button(say("Hand"), tap(room, On.PING, "hand"), Style.PRIMARY)
    if reminder.of == "start":
        text = say("{name}, your table is waiting for you to start.", name=names)
        button = Button(say("Start"), tap(room, On.PING, "start"), Style.GO)
    elif reminder.of == "deal":
        text = say("{names}: the cards are dealt. Tap **Hand** to see yours.", names=names)
    else:
        text = say("{name}, it is your turn.", name=names)
        if room.deadline and room.deadline.kind == "turn":
            # A push notification shows no timestamps, so the time is written out.
            text += " " + say("Time left: {time}.", time=say.duration(room.deadline.at - now))
    return Screen(text, ((button,),), plain=True)
