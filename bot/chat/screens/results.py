"""The result of a round or a match: the standings, one player's own line, and what comes next."""

from collections.abc import Sequence

from bot.chat.screens import parts
from bot.chat.screens.buttons import On, tap
from bot.chat.screens.names import escaped, escaped_names
from bot.chat.screens.screen import Button, Row, Style, lines, small
from bot.rooms.aftermath import NO_AFTERMATH, Aftermath
from bot.rooms.view import RoomView
from cards import coach
from cards.scoring import worth
from cards.view import TableView
from render import retelling
from render.news import Teller
from render.notes import result_notes
from render.seats import names_on_show
from render.story import aim, cards_text, headline
from render.teams import with_letters
from render.words import Words, dotted


def standings(
    room: RoomView, say: Words, aftermath: Aftermath = NO_AFTERMATH, *, in_words: bool = False
) -> str:
    view, host = room.table, escaped_names(room, say)[room.host]
    names = list(map(escaped, names_on_show(room, say)))
    when = None if room.ended or room.last_round else parts.countdown(room)
    tonight = retelling.tonight(room, aftermath, say, escaped)
    star = "" if in_words else "✨ "
    finishable = room.live and room.options.length.kind == "open"
    return lines(
        f"### {'🏆 ' * bool(view.winners)}{headline(view, names, say)}",
        parts.bold(Teller(room, say, escape=escaped).since_the_round()),
        small(dotted(*Teller(room, say, in_words=in_words, escape=escaped).ending())),
        *(scores(view, names, say, in_words=in_words) if room.sheet or view.winners else ()),
        small(how_ranked(view, say)) if room.sheet and not room.options.daily else None,
        *map(small, result_notes(room, say, escaped)),
        *(f"{star}{each}" for each in retelling.highlights(room, aftermath, say, escaped)),
        small(retelling.ratings(room, aftermath, say, escaped)),
        tonight and f"**{tonight}**",
        when and say("The next round starts {when}.", when=when),
        small(say("{name} can finish the match.", name=host)) if finishable else None,
    )


def scores(
    view: TableView, names: Sequence[str], say: Words, *, in_words: bool = False
) -> list[str]:
    """Writes a line for each seat, best first, with its total and what this round added."""
    marked = with_letters(view, names)

    def line(seat: int) -> str:
        left = view.leftovers[seat] if view.leftovers else ()
        medal = "🥇" if seat in view.winners and not in_words else None
        held = say("left with {cards}", cards=cards_text(left, say, in_words=in_words))
        counts = _only_the_winner_scores(view) and seat not in view.round_winners
        if counts or _ranked_by_cards(view, seat):
            held += f" ({worth(left)})"
        place = medal or f"#{view.places[seat]}"
        return dotted(f"{place} {marked[seat]}", _total(view, seat, say), held if left else None)

    return [line(seat) for seat in sorted(range(len(names)), key=view.places.__getitem__)]


def how_ranked(view: TableView, say: Words) -> str:
    if _only_the_winner_scores(view):
        return ""
    by_cards = any(_ranked_by_cards(view, seat) for seat in range(len(view.totals)))
    tie = say("Equal totals are ranked by the fewest points left in hand.") if by_cards else ""
    return f"{aim(view.game, say)} {tie}".strip()


def own_line(room: RoomView, seat: int, say: Words) -> str:
    view, teams = room.table, room.options.rules.effects.teams
    if view.over and not room.sheet:
        return headline(view, (), say)
    if not all(view.allied(seat, winner) for winner in view.winners) and seat in view.winners:
        news = "🏆 " + say("You share the win")
    elif seat in view.winners:
        news = "🏆 " + (say("Your team wins the match") if teams else say("You win the match"))
    elif teams:
        news = say("Your team is #{place} of {teams}", place=view.places[seat], teams=teams)
    else:
        news = say("You are #{place} of {seats}", place=view.places[seat], seats=len(view.totals))
    went_out = (
        say("You went out") if not view.over and view.counts[seat : seat + 1] == (0,) else None
    )
    notes = result_notes(room, say, escaped, only=room.seats[seat].sitter.person)
    return lines(
        dotted(f"**{dotted(went_out, news)}**", _total(view, seat, say)), *map(small, notes)
    )


def result_buttons(room: RoomView, on: On, say: Words) -> Row:
    if room.ended:
        rematch = Button(say("Rematch"), tap(room, on, "rematch"), Style.GO)
        change = Button(say("Change rules"), tap(room, on, "change"))
        review = Button(say("Review"), tap(room, on, "review"))
        return rematch, change, *[review] * coach.covers(room.options.rules)
    next_round = Button(say("Next round"), tap(room, on, "next"), Style.GO)
    go_on = parts.resume_button(room, on, say) or next_round
    return go_on, Button(say("Finish"), tap(room, on, "finish"))


def _only_the_winner_scores(view: TableView) -> bool:
    return view.single_round and view.game.winner_collects and not view.rules.effects.score


def _total(view: TableView, seat: int, say: Words) -> str:
    if _only_the_winner_scores(view) and not view.totals[seat]:
        return ""
    total = say.plural("{n} point", "{n} points", view.totals[seat])
    added = view.points[seat] if view.points and view.round_number > 1 else 0
    return f"{total} ({added:+})" if added else total


def _ranked_by_cards(view: TableView, seat: int) -> bool:
    if not view.game.winner_collects:
        return False
    level = (other for other, total in enumerate(view.totals) if total == view.totals[seat])
    return any(view.places[other] != view.places[seat] for other in level)
