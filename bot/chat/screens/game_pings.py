"""Finding players: the ping, and the buttons that start and stop such pings."""

from collections.abc import Sequence

from bot.chat.screens.buttons import On, Tap, lasting
from bot.chat.screens.names import channel_link, mention, role_mention
from bot.chat.screens.screen import Button, Control, Link, Screen, Style
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from render.terms import title
from render.words import Words


def players_wanted(
    room: RoomView,
    role: int | None,
    people: Sequence[int],
    thread: Place | None,
    say: Words,
) -> Screen:
    """If the lobby is in a `thread`, this leads there. Joining from here would link two tables.

    It names no host, since it is not edited if they ask to be forgotten.
    """
    text = say("A table of {game} is looking for players.", game=title(room.game))
    way_in: Control = Button(say("Join"), lasting(room, On.PING, "join"), Style.PRIMARY)
    if thread:
        text = f"{text} {channel_link(thread.channel)}"
        address = f"https://discord.com/channels/{thread.server}/{thread.channel}"
        way_in = Link(say("Go to the table"), address)
    pinged = [*([role_mention(role)] if role else []), *map(mention, people)]
    row = (way_in, *filter(None, [game_pings_button(bool(people) or None, On.PING, say)]))
    return Screen(" ".join([*pinged, text]), (row,), plain=True, role=role, mentions=tuple(people))


def game_pings_button(pinged: bool | None, on: On, say: Words, room: str = "") -> Button | None:
    """`pinged` is None where nobody can ask for the pings."""
    if pinged is None:
        return None
    label = say("Stop pinging me") if pinged else say("Ping me for games")
    return Button(label, Tap(room, 0, on, "game-pings", str(int(not pinged))))


def switched_text(pinged: bool, say: Words) -> str:
    if pinged:
        return say("I will ping you when someone here looks for players, at most once an hour.")
    return say("I will not ping you for games here.")


def not_notified(role: int, say: Words) -> str:
    return say(
        "I cannot notify {role} here. A moderator can allow anyone to mention it, in its settings.",
        role=role_mention(role),
    )
