"""A room's public message. Everything in its picture is also in its text or alt text."""

from collections.abc import Callable, Iterable

from bot.chat.screens import company, parts, results
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.game_pings import game_pings_button
from bot.chat.screens.lobby import lobby
from bot.chat.screens.meanings import offered
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.screen import GOLD, Button, Control, Picture, Row, Screen, Style, lines, small
from bot.chat.screens.seatless import told, way_in
from bot.chat.screens.votes import vote, vote_buttons
from bot.rooms.aftermath import NO_AFTERMATH, Aftermath
from bot.rooms.events import Sitter
from bot.rooms.offers import Offers
from bot.rooms.view import RoomView
from cards.view import TableView
from render import pictures, terms
from render.blows import blow_text, last_blow
from render.news import Teller, texts
from render.players import Player
from render.seats import Cast, on_show, seat_names
from render.sheet import whole_sheet
from render.story import headline
from render.teams import LETTERS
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


def table(
    room: RoomView,
    offers: Offers,
    say: Words,
    avatars: Avatars,
    aftermath: Aftermath = NO_AFTERMATH,
) -> Screen:
    if room.phase == "closed":
        return Screen(small(told(offers.no_way_in, offers, say)))
    players = _players(room, say, avatars)
    if room.phase in ("lobby", "playing"):
        return (lobby if room.phase == "lobby" else _playing)(room, offers, players, say)
    return _results(room, offers, players, aftermath, say)


def with_table(
    hand: Screen, room: RoomView, offers: Offers, say: Words, avatars: Avatars
) -> Screen:
    """Adds the table's picture to a hand that has no public table beside it."""
    public = table(room, offers, say, avatars)
    text = lines(hand.text, parts.footer(room, say, brief=True) if room.cards else None)
    return hand._replace(text=text, picture=public.picture, in_play=public.in_play)


def _players(room: RoomView, say: Words, avatars: Avatars) -> Players:
    cast, people = Cast(room, say), {who.id: who for who in (*room.former, *room.people)}
    away = {seat.person.id for seat in room.seats if seat.person and seat.away and not room.ended}

    def player(sitter: Sitter) -> Player:
        if sitter.person is None or (who := people.get(sitter.person)) is None:
            return Player(cast.name(sitter), house=sitter.character)
        return Player(cast.name(sitter), who.username, avatars(who.avatar), away=who.id in away)

    letters = [LETTERS[team] for team in room.team_of] or [""] * len(room.seats)
    shown = zip(on_show(room), letters, strict=False)
    return tuple(player(sitter)._replace(team=letter) for sitter, letter in shown)


def _playing(room: RoomView, offers: Offers, players: Players, say: Words) -> Screen:
    view, names = room.table, escaped_names(room, say)
    assert view.turn is not None
    turn = say("{name} to play", name=names[view.turn])
    teller = Teller(room, say, escape=escaped)
    waiting = (vote(room, say), company.line(room, say))
    state = parts.paused(room, say) if room.paused else f"**▶ {turn}**"
    now = dotted(state, parts.turn_ends(room, say), parts.last_round(room, say))
    # A phone has to fit a hand under this, and that tells of ordinary play and the time left.
    brief = now if room.options.pace == "slow" else dotted(state, parts.last_round(room, say))
    news = parts.bold(texts(teller.of_the_room()))
    text = lines(news, brief, *waiting, parts.footer(room, say, brief=True))
    full_text = lines(
        parts.story(teller.for_table()),
        None if view.history else small(parts.cut(room, names, say)),
        now,
        parts.pile(view, say),
        " → ".join(_counts(room, view, names, say)),
        *waiting,
        parts.footer(room, say),
    )
    rows = _rows(room, offers, [parts.resume_button(room, On.TABLE, say)], say)
    picture = _playing_picture(room, view, players, say)
    return Screen(text, rows, picture, ACCENTS[view.suit], in_play=True, full_text=full_text)


def _playing_picture(room: RoomView, view: TableView, players: Players, say: Words) -> Picture:
    assert view.turn is not None
    names = seat_names(room, say)
    story, blow = texts(Teller(room, say, in_words=True).for_table()), last_blow(room)
    alt = ". ".join(
        [
            say("Paused") if room.paused else say("{name} to play", name=names[view.turn]),
            parts.pile(view, say, in_words=True),
            *_counts(room, view, names, say, in_words=True),
            *(story or [parts.cut(room, names, say, in_words=True)]),
            *([blow_text(blow, names, say)] if blow else []),
            terms.title(room.game),
        ]
    )
    if room.showing_cut:
        return Picture.of(alt, pictures.draw_cut, room.game, room.cut, view.turn, players, say)
    # The history is not drawn, and would be most of what is sent to the painter.
    drawn = view._replace(history=(), turn=None if room.paused else view.turn)
    return Picture.of(alt, pictures.draw_table, drawn, players, say, blow)


def _counts(
    room: RoomView, view: TableView, names: list[str], say: Words, *, in_words: bool = False
) -> list[str]:
    seats = parts.in_turn_order(view, 0)
    counts = parts.seat_counts(room, view, seats, names, say, in_words=in_words)
    totals = [f" ({view.totals[seat]})" if room.sheet else "" for seat in seats]
    return [count + total for count, total in zip(counts, totals, strict=True)]


def _results(
    room: RoomView, offers: Offers, players: Players, aftermath: Aftermath, say: Words
) -> Screen:
    view, names = room.table, [player.name for player in players]
    text = lines(
        results.standings(room, say, aftermath),
        parts.paused(room, say) if room.paused else None,
        vote(room, say),
        company.line(room, say),
        parts.footer(room, say),
    )
    scores = (
        results.scores(view, names, say, in_words=True) if room.sheet or view.winners else names
    )
    alt = ". ".join([headline(view, names, say), *scores])
    if room.ended:
        picture = Picture.of(alt, pictures.draw_final, view, whole_sheet(room), players, say)
    else:
        picture = Picture.of(alt, pictures.draw_round_result, view, players, say)
    rows = _rows(room, offers, results.result_buttons(room, On.TABLE, say), say)
    return Screen(text, rows, picture, GOLD)


def _rows(
    room: RoomView, offers: Offers, going_on: Iterable[Control | None], say: Words
) -> tuple[Row, ...]:
    hand = None if room.ended else Button(say("Hand"), tap(room, On.TABLE, "hand"), Style.PRIMARY)
    join = way_in(room, offers, On.TABLE, say)
    if join and room.people:
        join = join._replace(style=Style.PLAIN)
    menu = parts.menu_button(room, On.TABLE, say)
    if room.ended and room.kind.run_by_players:
        pings = game_pings_button(offers.game_pings, On.TABLE, say)
        return offered(room, offers, going_on, (join, pings, menu))
    buttons = (hand, *going_on, join, menu)
    return offered(room, offers, buttons, vote_buttons(room, On.TABLE, say))
