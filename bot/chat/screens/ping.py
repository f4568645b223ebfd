"""The reminder to someone whom the table is waiting for."""

from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import mention
from bot.chat.screens.screen import Button, Screen, Style
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from render.words import Words


def ping(room: RoomView, person: Person, now: float, say: Words) -> Screen:
    text = say("{name}, it is your turn.", name=mention(person.id))
    if room.deadline and room.deadline.kind == "turn":
        # A push notification shows no timestamps, so the time is written out.
        text += " " + say("Time left: {time}.", time=say.duration(room.deadline.at - now))
    hand = Button(say("Hand"), tap(room, On.PING, "hand"), Style.PRIMARY)
    return Screen(text, ((hand,),), plain=True)
