"""Lines and buttons that the table and the hand share."""

from collections.abc import Sequence

from bot.chat.screens.buttons import On, Tap, tap
from bot.chat.screens.names import escaped, escaped_names, moment
from bot.chat.screens.screen import Button, Row, Style, lines, small
from bot.rooms.events import Happening
from bot.rooms.kind import DAILY, TOURNAMENT
from bot.rooms.view import RoomView
from cards.length import Length
from cards.moves import CALL, CATCH
from cards.view import TableView
from render import terms
from render.house_rules import house_rules_text
from render.news import Teller
from render.seats import Cast, on_show
from render.story import aim, card_teller, cards_text, headline, tell_cut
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
    suit = (terms.suit_name if in_words else terms.suit_text)(view.suit, say)
    return dotted(
        say("On the pile: {card}", card=card_teller(in_words)(view.top, say)),
        say("in force: {suit}", suit=suit) if view.top.wild else None,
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

    def count(seat: int) -> str:
        name, cards = names[seat], view.counts[seat]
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


def footer(room: RoomView, view: TableView, say: Words, *, titled: bool = True) -> str:
    rules, single = room.options.rules, view.length == Length("rounds", 1)
    return small(
        dotted(
            _kind_name(room, say),
            terms.title(room.game) if titled else None,
            None if single else say("Round {number}", number=view.round_number),
            terms.length_text(view.length, say),
            pace(room, say),
            house_rules_text(rules, say) if rules.house_rules else None,
            None if room.options.code_only or room.ended else say("code `{code}`", code=room.code),
        )
    )


def scores(
    view: TableView, names: Sequence[str], say: Words, *, in_words: bool = False
) -> list[str]:
    """Writes a line for each seat, best first, with its total and what this round added."""

    def line(seat: int) -> str:
        place, left = view.places[seat], view.leftovers[seat] if view.leftovers else ()
        total = say.plural("{n} point", "{n} points", view.totals[seat])
        if view.points and view.points[seat] and view.round_number > 1:
            total += f" (+{view.points[seat]})"
        medal = "🥇" if seat in view.winners and not in_words else None
        return dotted(
            f"{medal or f'#{place}'} {names[seat]}",
            total,
            say("left with {cards}", cards=cards_text(left, say, in_words=in_words))
            if left
            else None,
        )

    return [line(seat) for seat in sorted(range(len(names)), key=view.places.__getitem__)]


def results(room: RoomView, say: Words, *, in_words: bool = False) -> str:
    view, host = room.table, escaped_names(room, say)[room.host]
    names = list(map(escaped, Cast(room, say).names(on_show(room))))
    when = None if room.ended else countdown(room)
    finishable = room.live and room.options.length.kind == "open"
    return lines(
        f"### {'🏆 ' * bool(view.winners)}{headline(view, names, say)}",
        bold(Teller(room, say, escape=escaped).since_the_round()),
        *scores(view, names, say, in_words=in_words),
        small(aim(room.game, say)) if room.sheet else None,
        when and say("The next round starts {when}.", when=when),
        small(say("{name} can finish the match.", name=host)) if finishable else None,
        small(say("The tournament's message has the standings, and what comes next."))
        if room.kind is TOURNAMENT and room.ended
        else None,
    )


def call_buttons(room: RoomView, on: On, say: Words) -> Row:
    """Both buttons are always there and always alike: noticing a lapse is the players' job."""
    return (
        Button(terms.call_label(room.game, say), tap(room, on, "move", CALL), Style.GO),
        Button(terms.catch_label(room.game, say), tap(room, on, "move", CATCH), Style.DANGER),
    )


def result_buttons(room: RoomView, on: On, say: Words, *, may_finish: bool = True) -> Row:
    if room.ended:
        rematch = Button(say("Rematch"), tap(room, on, "rematch"), Style.GO)
        review = Button(say("Review"), tap(room, on, "review"))
        return (rematch, review) if room.kind.run_by_players else (review,)
    next_round = Button(say("Next round"), tap(room, on, "next"), Style.GO)
    if may_finish and room.options.length.kind == "open":
        return (next_round, Button(say("Finish"), tap(room, on, "finish")))
    return (next_round,)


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


def bold(sentences: list[str]) -> str | None:
    return f"**{dotted(*sentences)}**" if sentences else None


def closed(room: RoomView, say: Words) -> str:
    if any(event.what is Happening.ENDED_BY_MODERATOR for event in room.events):
        return say("A moderator closed this lobby. Open another with `/ocho` or `/locos`.")
    return say("That lobby has closed. Open another with `/ocho` or `/locos`.")


def _kind_name(room: RoomView, say: Words) -> str | None:
    return say("Daily deal") if room.kind is DAILY else None
