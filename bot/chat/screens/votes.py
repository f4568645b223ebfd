"""A vote: who asks for what, who has answered, and what passing would do."""

from collections.abc import Iterable

from bot.chat.screens.buttons import On, lasting
from bot.chat.screens.names import escaped_names, moment
from bot.chat.screens.screen import Button, Row, Style, lines, small
from bot.rooms.view import RoomView
from render.words import Words, dotted, phrase

_MOTIONS = {
    "pause": phrase("{name} asks to pause the match"),
    "finish": phrase("{name} asks to finish the match"),
    "remove": phrase("{name} asks to remove {target}"),
}
_STAKES = {
    "pause": phrase("If it passes, play stops until a player resumes it."),
    "remove": phrase("If it passes, the house takes that seat, and {target} cannot come back."),
    "end": phrase("If it passes, the match ends with the totals as they stand."),
    "last round": phrase("If it passes, this round is the last."),
    "last round or end": phrase(
        "If most agree, this round is the last. If everyone does, the match ends at once."
    ),
    "end early": phrase("This round is the last. If everyone agrees, the match ends at once."),
    "rated": phrase("The match is ending. If everyone agrees, it is rated like any other."),
}


def vote(room: RoomView, say: Words, *, in_full: bool = True) -> str | None:
    if (vote := room.vote) is None or room.stake is None:
        return None
    names = escaped_names(room, say)
    target = "" if vote.target is None else names[vote.target]

    def listed(seats: Iterable[int]) -> str:
        return ", ".join(names[seat] for seat in sorted(seats))

    asks = f"**{say(_MOTIONS[vote.motion], name=names[vote.by], target=target)}**"
    needed = sum(seat.attended for seat in room.seats) if vote.carried else room.majority
    answers = dotted(
        say("{ayes} of the {needed} votes needed", ayes=len(vote.ayes), needed=needed),
        say("For: {names}", names=listed(vote.ayes)) if vote.ayes else None,
        say("Against: {names}", names=listed(vote.noes)) if vote.noes else None,
        None if room.paused else say("ends {when}", when=moment(vote.until)),
    )
    stake = say(_STAKES[room.stake], target=target)
    cost = small(cost_of_finishing(room, say)) if vote.motion == "finish" else None
    return lines(asks, small(answers), small(stake), cost) if in_full else lines(asks, cost)


def cost_of_finishing(room: RoomView, say: Words) -> str:
    """Says what voting to finish would cost, if it would cut the match short."""
    if room.options.length.kind == "open" or not (room.cards and room.kind.run_by_players):
        return ""
    if not room.has_rivals:
        return say("Finishing early against the house is not a win.")
    cost = say("Unless everyone agrees, whoever votes to finish gains no win or rating.")
    if room.team_of:
        cost = say("Unless everyone agrees, a vote to finish costs your team any win or rating.")
    return cost if room.deals_again else ""


def vote_buttons(room: RoomView, on: On, say: Words, seat: int | None = None) -> Row:
    """With a `seat`, they are for one player, who is not asked again once they have answered."""
    if (vote := room.vote) is None:
        return ()
    if seat == vote.by:
        return (Button(say("Withdraw"), lasting(room, on, "withdraw", vote.id)),)
    if seat in vote.ayes | vote.noes:
        return ()
    return (
        Button(say("Agree"), lasting(room, on, "agree", vote.id), Style.GO),
        Button(say("vote|No"), lasting(room, on, "disagree", vote.id)),
    )
