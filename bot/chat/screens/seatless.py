"""What someone without a seat is told: what has happened, and how they can get one now."""

from bot.chat.screens.buttons import On, lasting
from bot.chat.screens.meanings import offered
from bot.chat.screens.names import channel_link
from bot.chat.screens.screen import Button, Screen, Style, lines, small
from bot.rooms.offers import Offers
from bot.rooms.refusals import Refusal, Why
from bot.rooms.view import PlayerView, RoomView
from render.refusals import refusal_text
from render.words import Words, phrase

_SEAT_COMES = {
    "deal": phrase("There is a seat for you at the next deal."),
    "freed": phrase(
        "The line gets any seat that is freed. At a rematch, the last placed give up theirs."
    ),
    "rematch": phrase("There is a seat for you at the rematch."),
}
_WOULD_COME = {
    **_SEAT_COMES,
    "deal": phrase("Tap **{button}** for a seat at the next deal."),
    "rematch": phrase("Tap **{button}** for a seat at the rematch."),
}


def way_in(room: RoomView, offers: Offers, on: On, say: Words) -> Button | None:
    """It says Join only if that is sure to give a seat at the next deal, or sooner."""
    if (way := offers.way_in) is None:
        return None
    label = say("Join the line") if room.line else say("I'm next")
    if way.seat_comes in ("now", "deal") or (room.ended and way.seat_comes == "rematch"):
        label = say("Join")
    # Whoever gave the code gets it back in their button, since a private room asks for it.
    code = room.code if way.command.by_code else ""
    return Button(label, lasting(room, on, "join", code), Style.PRIMARY)


def seatless(view: PlayerView, offers: Offers, say: Words, notice: str) -> Screen:
    room, way, button = view.room, offers.way_in, way_in(view.room, offers, On.HAND, say)
    if view.place_in_line:
        return _in_line(view, view.place_in_line, offers, say, notice)
    if room.tournament and room.ended:  # What they can do next is for the tournament to say.
        return Screen(notice or say("That match is over."))
    # A notice says what they have just done or tried, which makes having no seat old news.
    fact = None if notice and _is(view.unseated, Why.NO_SEAT) else told(view.unseated, offers, say)
    if way is None:
        outlook = told(offers.no_way_in, offers, say)
    elif offers.losing_seat:
        outlook = say("Unless you come back first, the line gets your seat at the next deal.")
    else:
        advice = _WOULD_COME.get(way.seat_comes)
        outlook = say(advice, button=button.label) if advice and button else ""
    text = lines(*dict.fromkeys((fact, notice, outlook)))
    return Screen(text, offered(room, offers, [button]))


def told(refusal: Refusal | None, offers: Offers, say: Words) -> str:
    if refusal is None:
        return ""
    return refusal_text(refusal, say, channel_link, has_commands=offers.has_commands)


def _in_line(view: PlayerView, place: int, offers: Offers, say: Words, notice: str) -> Screen:
    room = view.room
    waits = say("The match is paused, until one of its players resumes it.") if room.paused else ""
    outlook = f"{waits} {say(_SEAT_COMES[offers.seat_comes])}".strip()
    text = lines(
        told(view.unseated, offers, say)
        if _is(view.unseated, Why.CAME_LAST, Why.DREW_LOTS)
        else None,
        say("You are number {place} in line. Your cards will appear here.", place=place),
        small(outlook),
        notice and f"> {notice}",
    )
    buttons = (
        Button(say("Rematch"), lasting(room, On.HAND, "rematch"), Style.GO),
        Button(say("Leave the line"), lasting(room, On.HAND, "unqueue")),
    )
    return Screen(text, offered(room, offers, buttons))


def _is(refusal: Refusal | None, *why: Why) -> bool:
    return refusal is not None and refusal.why in why
