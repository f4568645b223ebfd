"""What the table and the hand say of the people there: the line, a vote, a silent host."""

from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import escaped, escaped_names, moment
from bot.chat.screens.screen import Button, Row, Style, small
from bot.rooms.view import RoomView
from render.seats import Cast
from render.words import Words, dotted, phrase

MOST_NAMED = 5

_MOTIONS = {
    "pause": phrase("{name} asks to pause the match"),
    "finish": phrase("{name} asks to finish the match"),
    "remove": phrase("{name} asks to remove {target}"),
}


def line(room: RoomView, say: Words) -> str | None:
    if not room.line:
        return None
    people = Cast(room, say).people
    names = [escaped(people[who.id]) for who in room.line[:MOST_NAMED]]
    if (more := len(room.line) - MOST_NAMED) > 0:
        names.append(say.plural("{n} more", "{n} more", more))
    return small(say("Next in line: {names}", names=", ".join(names)))


def vote(room: RoomView, say: Words) -> str | None:
    if (vote := room.vote) is None:
        return None
    names = escaped_names(room, say)
    target = "" if vote.target is None else names[vote.target]
    return dotted(
        f"**{say(_MOTIONS[vote.motion], name=names[vote.by], target=target)}**",
        say("{ayes} of {needed} needed agree", ayes=len(vote.ayes), needed=room.majority),
        say("ends {when}", when=moment(vote.until)),
    )


def vote_buttons(room: RoomView, on: On, say: Words, seat: int | None = None) -> Row:
    """A hand has no Agree button once its player has agreed, or if the vote is about them."""
    vote = room.vote
    if vote is None or (seat is not None and (seat in vote.ayes or seat == vote.target)):
        return ()
    return (Button(say("Agree"), tap(room, on, "agree", vote.id), Style.GO),)


def host_wait(room: RoomView, say: Words) -> str | None:
    if room.host_wait is None:
        return None
    host = escaped_names(room, say)[room.host]
    if room.host_wait.over:
        return say("{name} has gone quiet, so anyone seated may tap **Start**.", name=host)
    when = moment(room.host_wait.until)
    return say("Waiting for {name} to start. If not, anyone may {when}.", name=host, when=when)
