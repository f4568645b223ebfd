"""A room's public message. Everything in its picture is also in its text or alt text."""

from collections.abc import Callable

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.lobby import lobby
from bot.chat.screens.names import escaped_names
from bot.chat.screens.screen import GOLD, Button, Picture, Screen, Style, lines, small
from bot.rooms.view import RoomView
from cards.events import Events, Played
from cards.view import TableView
from render import pictures, terms
from render.players import Player
from render.seats import seat_name, seat_names
from render.story import LATEST, headline, tell
from render.words import Words, dotted

ACCENTS = {
    "R": 0xE5484D,
    "Y": 0xF2B93B,
    "G": 0x30A46C,
    "B": 0x3E7BFA,
    "H": 0xE5484D,
    "D": 0xE5484D,
    "C": 0x687385,
    "S": 0x687385,
}

Avatars = Callable[[str], bytes | None]
Players = tuple[Player, ...]


def table(room: RoomView, say: Words, avatars: Avatars) -> Screen:
    if room.phase == "closed":
        return Screen(small(parts.closed(say)))
    players = tuple(
        Player(
            seat_name(seat, say),
            seat.person.username if seat.person else "",
            avatars(seat.person.avatar) if seat.person else None,
            seat.character,
            seat.away,
        )
        for seat in room.seats
    )
    if room.phase == "lobby":
        return lobby(room, players, say)
    return (_playing if room.phase == "playing" else _results)(room, players, say)


def _playing(room: RoomView, players: Players, say: Words) -> Screen:
    view, names = room.table, escaped_names(room, say)
    assert view.turn is not None
    turn = say("{name} to play", name=names[view.turn])
    now = _paused(say) if room.paused else dotted(f"**▶ {turn}**", parts.turn_ends(room, say))
    # The picture says the rest, and a phone has to fit a hand under this.
    text = lines(
        small(dotted(*tell(_last_move(view.history[-LATEST:]), names, say))),
        now,
        parts.footer(room, view, say, titled=False),
    )
    full_text = lines(
        small(dotted(*tell(view.history[-LATEST:], names, say)) or parts.cut(room, names, say)),
        now,
        parts.pile(view, say),
        " → ".join(_counts(room, view, names, say)),
        parts.footer(room, view, say),
    )
    hand = Button(say("Hand"), tap(room, On.TABLE, "hand"), Style.PRIMARY)
    buttons = (hand, *parts.call_buttons(room, On.TABLE, say))
    picture = _playing_picture(room, view, players, say)
    return Screen(text, (buttons,), picture, ACCENTS[view.suit], full_text=full_text)


def _last_move(events: Events) -> Events:
    """The last card played and all that has followed it."""
    plays = [place for place, event in enumerate(events) if isinstance(event, Played)]
    return events[max(plays, default=0) :]


def _playing_picture(room: RoomView, view: TableView, players: Players, say: Words) -> Picture:
    assert view.turn is not None
    names = seat_names(room, say)
    told = tell(view.history[-LATEST:], names, say, spoken=True)
    alt = ". ".join(
        [
            say("{name} to play", name=names[view.turn]),
            parts.pile(view, say, spoken=True),
            *_counts(room, view, names, say, spoken=True),
            *(told or [parts.cut(room, names, say, spoken=True)]),
            terms.title(room.game),
        ]
    )
    if room.showing_cut:
        return Picture.of(alt, pictures.draw_cut, room.game, room.cut, view.turn, players, say)
    return Picture.of(alt, pictures.draw_table, view, players, say)


def _counts(
    room: RoomView, view: TableView, names: list[str], say: Words, *, spoken: bool = False
) -> list[str]:
    seats = parts.in_turn_order(view, 0)
    counts = parts.seat_counts(room, view, seats, names, say, spoken=spoken)
    totals = [f" ({view.totals[seat]})" if room.sheet else "" for seat in seats]
    return [count + total for count, total in zip(counts, totals, strict=True)]


def _results(room: RoomView, players: Players, say: Words) -> Screen:
    view, names = room.table, seat_names(room, say)
    text = lines(
        parts.results(room, escaped_names(room, say), say),
        _paused(say) if room.paused else None,
        parts.footer(room, view, say),
    )
    alt = ". ".join([headline(view, names, say), *parts.scores(view, names, say, spoken=True)])
    buttons = parts.result_buttons(room, On.TABLE, say)
    if room.ended:
        picture = Picture.of(alt, pictures.draw_final, view, room.sheet, players, say)
    else:
        picture = Picture.of(alt, pictures.draw_round_result, view, players, say)
        buttons = (Button(say("Hand"), tap(room, On.TABLE, "hand"), Style.PRIMARY), *buttons)
        if len(room.people) < len(room.seats) and not (room.options.private or room.paused):
            buttons += (Button(say("Join"), tap(room, On.TABLE, "join")),)
    return Screen(text, (buttons,), picture, GOLD)


def _paused(say: Words) -> str:
    return say("**⏸ Paused.** A player can tap **Hand** to go on, or use `/cards join` elsewhere.")
