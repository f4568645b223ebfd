"""The role of people who want games."""

from bot.chat.screens.buttons import On, lasting
from bot.chat.screens.names import channel_link, escaped, role_mention
from bot.chat.screens.screen import Button, Control, Link, Screen, Style
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from render.terms import title
from render.words import Words


def players_wanted(
    room: RoomView, role: int, host: str, thread: Place | None, say: Words
) -> Screen:
    """If the lobby is in a `thread`, this leads there. Joining from here would link two tables."""
    text = say("{name} has asked for players at {game}.", name=escaped(host), game=title(room.game))
    way_in: Control = Button(say("Join"), lasting(room, On.PING, "join"), Style.PRIMARY)
    if thread:
        text = f"{text} {channel_link(thread.channel)}"
        address = f"https://discord.com/channels/{thread.server}/{thread.channel}"
        way_in = Link(say("Go to the table"), address)
    return Screen(f"{role_mention(role)} {text}", ((way_in,),), plain=True, role=role)


def not_notified(role: int, say: Words) -> str:
    return say(
        "I cannot notify {role} here. A moderator can allow anyone to mention it, in its settings.",
        role=role_mention(role),
    )
