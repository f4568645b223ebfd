"""What the table and the hand say of the people there: the line, and a silent host."""

from bot.chat.screens.names import escaped, escaped_names, moment
from bot.chat.screens.screen import small
from bot.rooms.view import RoomView
from render.words import Words

MOST_NAMED = 5


def line(room: RoomView, say: Words) -> str | None:
    if not room.line:
        return None
    names = [escaped(room.names[who.id]) for who in room.line[:MOST_NAMED]]
    if (more := len(room.line) - MOST_NAMED) > 0:
        names.append(say.plural("{n} more", "{n} more", more))
    return small(say("Next in line: {names}", names=", ".join(names)))


def removed(room: RoomView, say: Words) -> str | None:
    """A lobby has no story, so it says who is missing and why."""
    names = [escaped(name) for each in room.removed[-MOST_NAMED:] if (name := room.names[each])]
    return say("A moderator removed {names}.", names=say.listing(names)) if names else None


def host_wait(room: RoomView, say: Words) -> str | None:
    if room.host_wait is None:
        return None
    host = escaped_names(room, say)[room.host]
    if room.host_wait.over:
        return say("{name} has gone quiet, so anyone seated may tap **Start**.", name=host)
    when = moment(room.host_wait.until)
    return say("Waiting for {name} to start. If not, anyone may {when}.", name=host, when=when)
