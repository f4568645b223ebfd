"""`/cards tables`: someone's matches, whose turn it is in each, and tables that have room."""

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.game_pings import game_pings_button
from bot.chat.screens.guides import ways_to_play
from bot.chat.screens.names import channel_link, escaped_names, moment
from bot.chat.screens.screen import GOLD, Button, Screen, Style, lines, small
from bot.rooms.venue import Place
from bot.rooms.view import PlayerView, RoomView
from bot.tournaments.tournament import Tournament
from render.terms import title
from render.words import Words, dotted

MOST_LISTED = 10
A_ROW = 5


def my_tables(
    views: list[PlayerView],
    entered: list[Tournament],
    others: dict[Place, RoomView],
    pinged: bool | None,
    say: Words,
) -> Screen:
    """`pinged` is whether the reader is pinged for games here, if they can be."""
    nothing = "" if entered else say("You are in no match. Start one with `/ocho` or `/locos`.")
    own = _own(views, say) if views else Screen(nothing)
    text = lines(
        own.text,
        _entered(entered, say) if entered else None,
        _open(others, say) if others else None,
    )
    empty = not (views or entered or others)
    pings = tuple(filter(None, [game_pings_button(pinged, On.OTHER, say)]))
    rows = (*own.rows, ways_to_play(say) if empty else (), pings)
    return Screen(text, rows, accent=None if empty else GOLD)


def _entered(tournaments: list[Tournament], say: Words) -> str:
    def line(tournament: Tournament) -> str:
        state = say("under way")
        if tournament.stage == "sign-up":
            at = tournament.starts_at
            state = say("starts {when}", when=moment(at)) if at else say("not started yet")
        game = title(tournament.options.rules.game)
        return f"- {dotted(game, channel_link(tournament.place.channel), state)}"

    listed = map(line, tournaments[:MOST_LISTED])
    return lines(f"### {say('Your tournaments')}", *listed, _more(len(tournaments), say))


def _open(tables: dict[Place, RoomView], say: Words) -> str:
    """Lobbies come first."""
    places = sorted(tables, key=lambda place: (tables[place].phase != "lobby", place))
    return lines(
        f"### {say('Open tables')}",
        *(f"- {_open_line(place, tables[place], say)}" for place in places[:MOST_LISTED]),
        _more(len(places), say),
    )


def _open_line(place: Place, room: RoomView, say: Words) -> str:
    free = room.max_seats - len(room.people) - len(room.line)
    return dotted(
        title(room.game),
        channel_link(place.channel),
        say("in the lobby") if room.phase == "lobby" else say("under way"),
        say.plural("{n} free seat", "{n} free seats", free),
    )


def _more(count: int, say: Words) -> str | None:
    left_out = count - MOST_LISTED
    return small(say.plural("{n} more", "{n} more", left_out)) if left_out > 0 else None


def _own(views: list[PlayerView], say: Words) -> Screen:
    """Lists the reader's matches, starting with those that wait for them."""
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
        _more(len(views), say),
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
    code = f"`{room.code}`" if room.kind.run_by_players else None
    return dotted(parts.match_name(room, say), where, _state(view, say), code)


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
