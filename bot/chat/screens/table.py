"""A room's public message. Everything in its picture is also in its text or alt text."""

from collections.abc import Callable

from bot.chat.screens import company, parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.lobby import lobby
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.offers import way_in
from bot.chat.screens.screen import GOLD, Button, Picture, Screen, Style, lines, small
from bot.rooms.events import Sitter
from bot.rooms.view import RoomView
from cards.view import TableView
from render import pictures, terms
from render.news import Teller
from render.players import Player
from render.seats import Cast, on_show, seat_names, sitters
from render.sheet import whole_sheet
from render.story import headline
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
        return Screen(small(parts.closed(room, say)))
    players = _players(room, say, avatars)
    if room.phase == "lobby":
        return lobby(room, players, say)
    return (_playing if room.phase == "playing" else _results)(room, players, say)


def with_table(hand: Screen, room: RoomView, say: Words, avatars: Avatars) -> Screen:
    """Adds the table's picture to a hand that has no public table beside it."""
    public = table(room, say, avatars)
    text = lines(hand.text, parts.footer(room, room.table, say) if room.cards else None)
    return hand._replace(text=text, picture=public.picture, in_play=public.in_play)


def _players(room: RoomView, say: Words, avatars: Avatars) -> Players:
    cast, people = Cast(room, say), {who.id: who for who in (*room.former, *room.people)}
    away = {seat.person.id for seat in room.seats if seat.person and seat.away and not room.ended}

    def player(sitter: Sitter) -> Player:
        if sitter.person is None or (who := people.get(sitter.person)) is None:
            return Player(cast.name(sitter), house=sitter.character)
        return Player(cast.name(sitter), who.username, avatars(who.avatar), away=who.id in away)

    return tuple(map(player, sitters(room, on_show(room))))


def _playing(room: RoomView, players: Players, say: Words) -> Screen:
    view, names = room.table, escaped_names(room, say)
    assert view.turn is not None
    turn = say("{name} to play", name=names[view.turn])
    teller = Teller(room, say, escape=escaped)
    brief, news = teller.for_table(brief=True), teller.for_table()
    waiting = (company.vote(room, say), company.line(room, say))
    now = _paused(room, say) if room.paused else dotted(f"**▶ {turn}**", parts.turn_ends(room, say))
    # The picture says the rest, and a phone has to fit a hand under this.
    text = lines(
        parts.bold(brief.headline),
        small(dotted(*brief.rest)),
        now,
        *waiting,
        parts.footer(room, view, say, titled=False),
    )
    full_text = lines(
        parts.bold(news.headline),
        small(dotted(*news.rest) if view.history else parts.cut(room, names, say)),
        now,
        parts.pile(view, say),
        " → ".join(_counts(room, view, names, say)),
        *waiting,
        parts.footer(room, view, say),
    )
    buttons = (_hand_button(room, say), *parts.call_buttons(room, On.TABLE, say))
    rows = (buttons if room.people else buttons[:1], company.vote_buttons(room, On.TABLE, say))
    picture = _playing_picture(room, view, players, say)
    return Screen(text, rows, picture, ACCENTS[view.suit], in_play=True, full_text=full_text)


def _playing_picture(room: RoomView, view: TableView, players: Players, say: Words) -> Picture:
    assert view.turn is not None
    names = seat_names(room, say)
    told = Teller(room, say, in_words=True).for_table().in_order
    alt = ". ".join(
        [
            say("{name} to play", name=names[view.turn]),
            parts.pile(view, say, in_words=True),
            *_counts(room, view, names, say, in_words=True),
            *(told or [parts.cut(room, names, say, in_words=True)]),
            terms.title(room.game),
        ]
    )
    if room.showing_cut:
        return Picture.of(alt, pictures.draw_cut, room.game, room.cut, view.turn, players, say)
    # The history is not drawn, and would be most of what is sent to the painter.
    return Picture.of(alt, pictures.draw_table, view._replace(history=()), players, say)


def _counts(
    room: RoomView, view: TableView, names: list[str], say: Words, *, in_words: bool = False
) -> list[str]:
    seats = parts.in_turn_order(view, 0)
    counts = parts.seat_counts(room, view, seats, names, say, in_words=in_words)
    totals = [f" ({view.totals[seat]})" if room.sheet else "" for seat in seats]
    return [count + total for count, total in zip(counts, totals, strict=True)]


def _results(room: RoomView, players: Players, say: Words) -> Screen:
    view, names = room.table, [player.name for player in players]
    text = lines(
        parts.results(room, say),
        _paused(room, say) if room.paused else None,
        company.vote(room, say),
        company.line(room, say),
        parts.footer(room, view, say),
    )
    alt = ". ".join([headline(view, names, say), *parts.scores(view, names, say, in_words=True)])
    buttons = parts.result_buttons(room, On.TABLE, say)
    if room.ended:
        picture = Picture.of(alt, pictures.draw_final, view, whole_sheet(room), players, say)
    else:
        picture = Picture.of(alt, pictures.draw_round_result, view, players, say)
        buttons = (_hand_button(room, say), *(buttons if room.people else ()))
        if room.live and not room.options.code_only:
            buttons += (way_in(room, On.TABLE, say)._replace(style=Style.PLAIN),)
    return Screen(text, (buttons, company.vote_buttons(room, On.TABLE, say)), picture, GOLD)


def _hand_button(room: RoomView, say: Words) -> Button:
    """With nobody seated, a hand is of no use, but a seat can be taken back."""
    label, action = (say("Hand"), "hand") if room.people else (say("Join"), "join")
    return Button(label, tap(room, On.TABLE, action), Style.PRIMARY)


def _paused(room: RoomView, say: Words) -> str:
    if not room.people:
        return say("**⏸ Paused.** Everyone has left. Its players can tap **Join** to go on.")
    return say("**⏸ Paused.** A player can tap **Hand** to go on, or use `/cards join` elsewhere.")
