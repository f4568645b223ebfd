"""Lines and buttons that the table and the hand share."""

from collections.abc import Sequence
from itertools import groupby

from bot.chat.screens.buttons import On, Tap, lasting, tap
from bot.chat.screens.names import moment
from bot.chat.screens.screen import Button, Row, Style, small
from bot.rooms.daily import date_of
from bot.rooms.view import RoomView
from cards.moves import CALL, CATCH
from cards.view import TableView
from render import terms
from render.house_rules import house_rules_text
from render.news import Sentence, texts
from render.story import card_teller, tell_cut
from render.teams import with_letters
from render.words import Words, dotted


def countdown(room: RoomView) -> str | None:
    """Returns the time left in a turn or before a deal, or None if nobody is being timed."""
    if room.deadline and room.deadline.kind in ("turn", "deal"):
        return moment(room.deadline.at)
    return None


def turn_ends(room: RoomView, say: Words) -> str | None:
    when = countdown(room)
    return when and say("ends {when}", when=when)


def pile(view: TableView, say: Words, *, in_words: bool = False) -> str:
    card = card_teller(in_words)(view.top, say)
    in_force = say("in force: {suit}", suit=terms.suit_name(view.suit, say)) if in_words else None
    if view.top.wild and not in_words:
        card = f"{card} ({terms.suit_text(view.suit, say)})"
    return dotted(
        say("On the pile: {card}", card=card),
        in_force if view.top.wild else None,
        say("to draw: {total}", total=view.pending) if view.pending else None,
    )


def seat_counts(
    room: RoomView,
    view: TableView,
    seats: list[int],
    names: list[str],
    say: Words,
    *,
    in_words: bool,
) -> list[str]:
    """In print, only the first says "cards", so that all fit on a phone's line."""
    marked = with_letters(view, names)

    def count(seat: int) -> str:
        name, cards = marked[seat], view.counts[seat]
        if not cards:
            place = view.round_places[seat]
            return f"{name} #{place}" if place else say("{name} went out", name=name)
        if in_words or seat == seats[0]:
            return say.plural("{name} {n} card", "{name} {n} cards", cards, name=name)
        return f"{name} {cards}"

    return [
        ", ".join(
            [count(seat)]
            + [say("called")] * (seat in view.called)
            + [say("away")] * room.seats[seat].away
        )
        for seat in seats
    ]


def in_turn_order(view: TableView, first: int) -> list[int]:
    seats = len(view.counts)
    return [(first + step * view.direction) % seats for step in range(seats)]


def cut(room: RoomView, names: Sequence[str], say: Words, *, in_words: bool = False) -> str:
    """Tells who leads. It is shown until the first move."""
    assert room.turn is not None
    return dotted(*tell_cut(room.cut, room.turn, names, say, in_words=in_words))


def pace(room: RoomView, say: Words) -> str | None:
    return None if room.options.pace == "normal" else terms.pace_name(room.options.pace, say)


def footer(room: RoomView, say: Words, *, brief: bool = False) -> str:
    """A `brief` one fits on one of a phone's lines. Menu has the rules."""
    rules, length, number = room.options.rules, room.options.length, room.table.round_number
    progress = dotted(say("Round {number}", number=number), terms.length_text(length, say))
    if length.kind == "rounds":
        of_all = say("Round {number} of {rounds}", number=number, rounds=length.target)
        progress = of_all if length.target > 1 else terms.length_label(length, say)
    settings = dotted(pace(room, say), house_rules_text(rules, say) if rules.house_rules else None)
    return small(
        dotted(
            _kind_name(room, say),
            None if brief else terms.title(room.game),
            progress,
            None if brief else settings,
            None if room.options.code_only or room.ended else say("code `{code}`", code=room.code),
        )
    )


def call_buttons(room: RoomView, say: Words) -> Row:
    """Both buttons are always there and always alike: noticing a lapse is the players' job."""
    return (
        Button(terms.call_label(room.game, say), tap(room, On.HAND, "move", CALL), Style.GO),
        Button(terms.catch_label(room.game, say), tap(room, On.HAND, "move", CATCH), Style.DANGER),
    )


def menu_button(room: RoomView, on: On, say: Words) -> Button:
    return Button(say("Menu"), lasting(room, on, "menu"))


def resume_button(room: RoomView, on: On, say: Words) -> Button | None:
    return Button(say("Resume"), tap(room, on, "resume"), Style.GO) if room.paused else None


def back_button(room: RoomView, seat: int, say: Words) -> Button | None:
    back = Button(say("I'm back"), tap(room, On.HAND, "back"), Style.GO)
    return back if room.seats[seat].away else None


def dm_button(room: RoomView, on: On, say: Words) -> Button:
    return Button(say("Notify me by DM"), lasting(room, on, "prefer", "dm 1"))


def paused(room: RoomView, say: Words) -> str:
    why = None
    if not any(seat.attended for seat in room.seats):
        why = say("Everyone is away") if room.people else say("Everyone has left")
    return dotted(f"**⏸ {say('Paused')}**", why)


def last_round(room: RoomView, say: Words) -> str | None:
    return f"**{say('Last round')}**" if room.last_round else None


def match_name(room: RoomView, say: Words) -> str:
    """Names a match in a list of someone's matches."""
    return _kind_name(room, say) or terms.title(room.game)


def pager(turn: Tap, page: int, pages: int, say: Words) -> Row:
    """The page to turn to is added to the tap's detail."""
    return tuple(
        Button(label, turn._replace(detail=f"{turn.detail} {to}".strip()))
        for label, to in ((say("page|Previous"), page - 1), (say("page|Next"), page + 1))
        if 0 <= to < pages
    )


def also_placed(places: Sequence[int], shown: int, say: Words) -> str | None:
    """Counts those whom a list of `shown` rows leaves out, although they tie with its last."""
    if not (more := places[shown:].count(places[shown - 1]) if len(places) > shown else 0):
        return None
    return say("#{place} is shared by {more} more", place=places[shown - 1], more=more)


def story(sentences: Sequence[Sentence]) -> str:
    """Writes them in order on one line, which is small unless something in it is striking."""
    runs = [(loud, texts(run)) for loud, run in groupby(sentences, lambda each: each.striking)]
    line = dotted(*(bold(run) if loud else dotted(*run) for loud, run in runs))
    return line if any(loud for loud, _ in runs) else small(line)


def bold(sentences: list[str]) -> str | None:
    return f"**{dotted(*sentences)}**" if sentences else None


def _kind_name(room: RoomView, say: Words) -> str | None:
    if daily := room.options.daily:
        return dotted(say("Daily deal"), say.date(date_of(daily.day)))
    if room.leg is None:
        return None
    number, legs = room.leg
    return (
        say("The final")
        if number > legs
        else say("Leg {number} of {legs}", number=number, legs=legs)
    )
