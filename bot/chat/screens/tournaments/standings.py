"""A tournament's standings: who is where, why, and at which table."""

from math import ceil

from bot.chat.screens.names import channel_link, escaped
from bot.chat.screens.parts import pager
from bot.chat.screens.screen import Screen, lines, small
from bot.chat.screens.tournaments import parts
from bot.tournaments.standings import final_places, standings
from bot.tournaments.tournament import Tournament
from render.words import Words, dotted

A_PAGE = 25


def all_standings(tournament: Tournament, reader: int, page: int, say: Words) -> Screen:
    """The reader's own line comes first, on every page."""
    listed = rank_lines(tournament, say, with_tables=True)
    pages = max(ceil(len(listed) / A_PAGE), 1)
    page, own = min(page, pages - 1), listed.get(tournament.number_of(reader))
    scoring = say(
        "First place at a table scores 100 and last place 0. Equal points go by tables won, "
        "then by the latest leg, then by who signed up first."
    )
    shown = list(listed.values())[page * A_PAGE :][:A_PAGE]
    text = lines(own and f"**{own}**", small(scoring), *shown)
    return Screen(text, (pager(parts.tap(tournament, "page"), page, pages, say),))


def rank_lines(
    tournament: Tournament, say: Words, *, with_tables: bool = False
) -> dict[int | None, str]:
    """Maps each entrant to their line, best first. A finalist's says what ranks them."""
    names, final = parts.names(tournament, say), final_places(tournament)
    scored, missed = is_scored(tournament), _missed(tournament)
    threads = {
        number: channel_link(thread)
        for table, heat in tournament.open_heats
        for number in heat.entrants
        if with_tables and (thread := tournament.threads[table])
    }

    def reason(number: int, points: int) -> str | None:
        total = say.plural("{n} point", "{n} points", points) if scored else None
        if (place := final.get(number)) is None:
            return total
        level = list(final.values()).count(place) > 1
        return dotted(say("level in the final"), total) if level else say("in the final")

    return {
        line.entrant: dotted(
            f"#{place} " * scored + escaped(names[line.entrant]),
            reason(line.entrant, round(line.points)),
            threads.get(line.entrant),
            say("dropped out") if line.entrant in missed else None,
        )
        for place, line in enumerate(standings(tournament), 1)
    }


def _missed(tournament: Tournament) -> set[int]:
    """Returns those who have dropped out. Once it has ended, that matters only of a finalist."""
    gone = set(range(len(tournament.entrants))) - set(tournament.drawn)
    if not tournament.ended:
        return gone
    finalists = tournament.legs[-1][0].entrants if tournament.in_final else ()
    return gone.intersection(finalists) - set(final_places(tournament))


def is_scored(tournament: Tournament) -> bool:
    """Until a table has finished, nobody is ahead of anybody."""
    return any(heat.outcomes for leg in tournament.legs for heat in leg)
