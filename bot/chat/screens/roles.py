"""The role of people who want games."""

from bot.chat.screens.buttons import On, lasting
from bot.chat.screens.names import escaped, role_mention
from bot.chat.screens.screen import Button, Screen, Style
from bot.rooms.view import RoomView
from render.terms import title
from render.words import Words


def players_wanted(room: RoomView, role: int, host: str, say: Words) -> Screen:
    text = say("{name} has asked for players at {game}.", name=escaped(host), game=title(room.game))
    join = Button(say("Join"), lasting(room, On.PING, "join"), Style.PRIMARY)
    return Screen(f"{role_mention(role)} {text}", ((join,),), plain=True, role=role)


def not_notified(role: int, say: Words) -> str:
    return say(
        "I cannot notify {role} here. A moderator can allow anyone to mention it, in its settings.",
        role=role_mention(role),
    )
