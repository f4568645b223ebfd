"""`/cards tables`: someone's matches, and whose turn it is in each."""

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import channel_link, escaped_names
from bot.chat.screens.screen import GOLD, Button, Screen, Style, lines, small
from bot.rooms.view import PlayerView
from render.terms import title
from render.words import Words, dotted

MOST_LISTED = 10
A_ROW = 5


def my_tables(views: list[PlayerView], say: Words) -> Screen:
    """Those that wait for the reader come first."""
    if not views:
        return Screen(say("You are in no match. Start one with `/ocho` or `/locos`."))
    listed = list(enumerate(sorted(views, key=lambda view: not _waits(view))[:MOST_LISTED], 1))
    buttons = [
        Button(
            say("Hand {number}", number=number),
            tap(view.room, On.OTHER, "hand"),
            Style.PRIMARY if _waits(view) else Style.PLAIN,
        )
        for number, view in listed
    ]
    text = lines(
        f"### {say('Your matches')}",
        *(f"{number}. {_line(view, say)}" for number, view in listed),
        small(say.plural("{n} more", "{n} more", len(views) - MOST_LISTED))
        if len(views) > MOST_LISTED
        else None,
    )
    rows = tuple(tuple(buttons[start : start + A_ROW]) for start in range(0, len(buttons), A_ROW))
    return Screen(text, rows, accent=GOLD)


def _waits(view: PlayerView) -> bool:
    return view.room.live and view.seat is not None and view.room.turn == view.seat


def _line(view: PlayerView, say: Words) -> str:
    room = view.room
    own = next((who for who in room.people if room.seat_of(who.id) == view.seat), None)
    place = own.place if own else room.home
    where = None if place.is_private else channel_link(place.channel)
    return dotted(title(room.game), where, _state(view, say), f"`{room.code}`")


def _state(view: PlayerView, say: Words) -> str:
    room = view.room
    if room.paused:
        return say("paused")
    if view.place_in_line:
        return say("number {place} in line", place=view.place_in_line)
    if room.turn is None:
        return say("in the lobby") if room.phase == "lobby" else say("between rounds")
    name = escaped_names(room, say)[room.turn]
    turn = f"**{say('Your turn')}**" if _waits(view) else say("{name} to play", name=name)
    return dotted(turn, parts.turn_ends(room, say))
