"""The result of a round or a match: the standings, one player's own line, and what comes next."""

from collections.abc import Sequence

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.screen import Button, Row, Style, lines, small
from bot.rooms.view import RoomView
from cards.view import TableView
from render.news import Teller
from render.seats import Cast, on_show
from render.story import aim, cards_text, headline
from render.words import Words, dotted


def standings(room: RoomView, say: Words, *, in_words: bool = False) -> str:
    view, host = room.table, escaped_names(room, say)[room.host]
    names = list(map(escaped, Cast(room, say).names(on_show(room))))
    when = None if room.ended or room.last_round else parts.countdown(room)
    finishable = room.live and room.options.length.kind == "open"
    return lines(
        f"### {'🏆 ' * bool(view.winners)}{headline(view, names, say)}",
        parts.bold(Teller(room, say, escape=escaped).since_the_round()),
        *(scores(view, names, say, in_words=in_words) if room.sheet or view.winners else ()),
        small(how_ranked(view, say)) if room.sheet and not room.options.daily else None,
        when and say("The next round starts {when}.", when=when),
        small(say("{name} can finish the match.", name=host)) if finishable else None,
    )


def scores(
    view: TableView, names: Sequence[str], say: Words, *, in_words: bool = False
) -> list[str]:
    """Writes a line for each seat, best first, with its total and what this round added."""

    def line(seat: int) -> str:
        left = view.leftovers[seat] if view.leftovers else ()
        medal = "🥇" if seat in view.winners and not in_words else None
        held = say("left with {cards}", cards=cards_text(left, say, in_words=in_words))
        if _ranked_by_cards(view, seat):
            held += f" ({sum(card.points for card in left)})"
        place = medal or f"#{view.places[seat]}"
        return dotted(f"{place} {names[seat]}", _total(view, seat, say), held if left else None)

    return [line(seat) for seat in sorted(range(len(names)), key=view.places.__getitem__)]


def how_ranked(view: TableView, say: Words) -> str:
    by_cards = any(_ranked_by_cards(view, seat) for seat in range(len(view.totals)))
    tie = say("Equal totals are ranked by the fewest points left in hand.") if by_cards else ""
    return f"{aim(view.game, say)} {tie}".strip()


def own_line(view: TableView, seat: int, say: Words) -> str:
    if view.over and not view.winners:
        return headline(view, (), say)
    if seat in view.winners:
        news = "🏆 " + (say("You share the win") if view.winners[1:] else say("You win the match"))
    else:
        news = say("You are #{place} of {seats}", place=view.places[seat], seats=len(view.totals))
    went_out = say("You went out") if view.out == seat and not view.over else None
    return dotted(f"**{dotted(went_out, news)}**", _total(view, seat, say))


def result_buttons(room: RoomView, on: On, say: Words) -> Row:
    if room.ended:
        rematch = Button(say("Rematch"), tap(room, on, "rematch"), Style.GO)
        return rematch, Button(say("Review"), tap(room, on, "review"))
    next_round = Button(say("Next round"), tap(room, on, "next"), Style.GO)
    go_on = parts.resume_button(room, on, say) or next_round
    return go_on, Button(say("Finish"), tap(room, on, "finish"))


def _total(view: TableView, seat: int, say: Words) -> str:
    total = say.plural("{n} point", "{n} points", view.totals[seat])
    added = view.points[seat] if view.points and view.round_number > 1 else 0
    return f"{total} ({added:+})" if added else total


def _ranked_by_cards(view: TableView, seat: int) -> bool:
    if not view.game.winner_collects:
        return False
    level = (other for other, total in enumerate(view.totals) if total == view.totals[seat])
    return any(view.places[other] != view.places[seat] for other in level)
