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
    names, drawn, final = parts.names(tournament, say), tournament.drawn, final_places(tournament)
    threads = {
        number: channel_link(thread)
        for table, heat in tournament.open_heats
        for number in heat.entrants
        if with_tables and (thread := tournament.threads[table])
    }

    def reason(number: int, points: int) -> str | None:
        total = say.plural("{n} point", "{n} points", points) if is_scored(tournament) else None
        if (place := final.get(number)) is None:
            return total
        level = list(final.values()).count(place) > 1
        return dotted(say("#{place} in the final", place=place), total if level else None)

    return {
        line.entrant: dotted(
            f"#{place} {escaped(names[line.entrant])}",
            reason(line.entrant, round(line.points)),
            threads.get(line.entrant),
            None if line.entrant in drawn or tournament.ended else say("dropped out"),
        )
        for place, line in enumerate(standings(tournament), 1)
    }


def is_scored(tournament: Tournament) -> bool:
    """Until a table has finished, nobody is ahead of anybody."""
    return any(heat.outcomes for leg in tournament.legs for heat in leg)
