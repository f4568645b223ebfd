"""Private answers that ask what someone wants to do."""

from bot.chat.screens.buttons import On, Tap, roomless, tap
from bot.chat.screens.parts import match_name
from bot.chat.screens.screen import Button, Screen, Style, lines, small
from bot.rooms.view import RoomView
from render.seats import seat_names
from render.words import Words, dotted

MOST_MATCHES = 5
MAX_LABEL = 80


def are_you_sure(text: str, yes: Button, *ways_back: Button) -> Screen:
    """Asks before something is destroyed.

    A button that leads here is in its screen's last row. This one's last row has only ways back,
    so a second tap in the same place loses nothing.
    """
    return Screen(text, ((yes._replace(style=Style.DANGER),), ways_back))


def for_good(question: str, yes: Button, back: Tap, say: Words) -> Screen:
    text = lines(question, say("This cannot be undone."))
    return are_you_sure(text, yes, Button(say("Back"), back))


def no_public_table(say: Words) -> str:
    return say("Discord shows my answers here to you alone, so I can post no public table for you.")


def only_in_private(request: str, say: Words) -> Screen:
    text = lines(
        no_public_table(say),
        say("You can play the house in private, or take a seat with `/cards join`."),
        small(
            say(
                "For a public table, use a group DM, or ask a moderator to add me or to allow "
                "**Use External Apps**."
            )
        ),
    )
    return Screen(text, ((Button(say("Play the house"), roomless("alone", request), Style.GO),),))


def which_match(rooms: list[RoomView], action: str, detail: str, say: Words) -> Screen:
    def label(room: RoomView) -> str:
        state = say("paused") if room.paused else None
        return dotted(match_name(room, say), state, ", ".join(seat_names(room, say)))

    buttons = [
        (Button(f"{number}. {label(room)}"[:MAX_LABEL], tap(room, On.OTHER, action, detail)),)
        for number, room in enumerate(rooms[:MOST_MATCHES], 1)
    ]
    codes = [
        f"{number}. `{room.code}`"
        for number, room in enumerate(rooms[:MOST_MATCHES], 1)
        if room.kind.run_by_players
    ]
    return Screen(lines(say("Which match do you mean?"), dotted(*codes)), tuple(buttons))
