"""The score sheet, stats, the leaderboard and a season's podium."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from math import ceil

from bot.chat.screens import parts, results
from bot.chat.screens.buttons import On, Tap, roomless
from bot.chat.screens.daily import record_lines, scoring
from bot.chat.screens.names import escaped
from bot.chat.screens.periods import period_name
from bot.chat.screens.screen import GOLD, Button, Picture, Screen, lines, small
from bot.chat.screens.table import Avatars
from bot.rooms.aftermath import Rivalry
from bot.rooms.daily import DailyRecord, date_of, day_of
from bot.rooms.events import Sitter
from bot.rooms.stats import AgainstHouse, GameSeason, Leaderboard, Ranked, Season, Stats
from bot.rooms.view import RoomView
from cards.games import GAMES, Game
from render.notes import result_notes
from render.pictures import draw_leaderboard, draw_podium
from render.players import Player, Rank, Standing
from render.retelling import highlight_text
from render.seats import Cast, after_round, names_on_show
from render.terms import level_name, title
from render.words import Words, dotted, phrase

ROUNDS_A_PAGE = 25
COLUMNS, NAME_WIDTH = 4, 4
"""A phone's code block shows so many columns, of so many characters and a space."""
PODIUM_NAMES = 10
NAME_BEFORE_USERNAME = 10
"""With a longer name than this, the picture would cut off the username."""
_RATING = phrase(
    "A rating grows by beating strong rivals, and with matches played, so more wins may rank lower."
)


def sheet(room: RoomView, page: int | None, say: Words) -> Screen:
    """Shows a page of the score sheet, or the latest rounds if `page` is None."""
    view, pages = room.table, max(ceil(len(room.sheet) / ROUNDS_A_PAGE), 1)
    page = pages - 1 if page is None else min(page, pages - 1)
    rounds = list(enumerate(room.sheet, 1))[page * ROUNDS_A_PAGE :][:ROUNDS_A_PAGE]
    cast, rows, columns = Cast(room, say), list[tuple[object, Sequence[object]]](), None
    nobody, deal = cast.name(Sitter()), room.options.daily
    for number, points in rounds:
        # The heading is written again wherever a seat has changed hands.
        last = room.result and number == room.table.round_number
        held = names_on_show(room, say) if last else cast.names(after_round(room, number))
        if (played := _columns(held, nobody)) != columns:
            rows.append(("#", columns := played))
        rows.append((number, points))
    names = names_on_show(room, say) if room.result else cast.names()
    if (now := _columns(names, nobody)) != columns:
        rows.append(("#", now))
    rows.append(("=", view.totals))
    text = lines(
        f"### {say('Score sheet')}",
        *results.scores(view._replace(points=(), leftovers=()), list(map(escaped, names)), say),
        *map(small, result_notes(room, say, escaped)),
        small(results.how_ranked(view, say)) if rounds and not deal else None,
        deal and small(scoring(deal, say)),
        _grid(rows) if rounds else say("No round has been scored yet."),
        parts.footer(room, say),
    )
    return Screen(
        text, (parts.pager(Tap(room.id, 0, On.OTHER, "sheet"), page, pages, say),), accent=GOLD
    )


def stats(name: str, season: Season, say: Words, against: Rivalry | None = None) -> Screen:
    """`against` is the reader's own record against this person."""
    games, rival = season.games, season.closest_rival
    sections = [
        lines(f"### {title(game)}", *_stats_lines(played, say)) for game, played in games.items()
    ]
    footer = small(say("Season {number} here", number=season.number))
    if not season.name:
        nothing = [say("No finished match yet."), say("Start one with `/ocho` or `/locos`.")]
        sections = [] if season.dailies.best_streak else nothing
    if season.dailies.best_streak:
        sections.append(lines(f"### {say('Daily deal')}", _dailies(season.dailies, say)))
    titles = say.plural(
        "🏆 Champion of {n} tournament", "🏆 Champion of {n} tournaments", season.titles
    )
    text = lines(
        f"## {escaped(name)}",
        titles if season.titles else None,
        against
        and _rivalry(phrase("You against {name}: ahead {ahead}, behind {behind}"), against, say),
        rival
        and _rivalry(phrase("Closest rival: {name} (ahead {ahead}, behind {behind})"), rival, say),
        *sections,
        f"### {say('Best feats here')}" if season.feats else None,
        *(highlight_text(kind, size, escaped(who), "", say) for kind, size, who in season.feats),
        footer,
    )
    return Screen(text, accent=GOLD)


def leaderboard(
    board: Leaderboard, avatars: Avatars, say: Words, *, public: bool = False
) -> Screen:
    """A public leaderboard calls nobody "you"."""
    game, leaders, own, page, pages, period, _ = board
    listed = leaders if own is None or own in leaders else [*leaders, own]
    names = _told_apart([stats for _, stats in listed])
    standings = tuple(
        Standing(
            place,
            Player(names[stats.person], stats.username, avatars(stats.avatar)),
            stats.rating,
            stats.rated_wins,
            stats.rated_matches,
            asker=not public and own is not None and stats.person == own.stats.person,
        )
        for place, stats in listed
    )
    text = lines(
        f"### {say('{game} leaderboard', game=title(game))}",
        small(_what_counts(board, say)),
        None if board.since else small(say(_RATING)),
        *(_standing(standing, escaped(standing.player.name), say) for standing in standings),
        None
        if own or public or period.number
        else say("To get a place, finish a match with another person."),
        small(say("Page {page} of {pages}", page=page + 1, pages=pages)) if pages > 1 else None,
    )
    alt = ". ".join(_standing(s._replace(asker=False), s.player.name, say) for s in standings)
    picture = Picture.of(alt, draw_leaderboard, game, standings, say) if standings else None
    others = [
        Button(say("{game} leaderboard", game=title(g)), roomless("board", f"{g.key} {period} 0"))
        for g in GAMES.values()
        if g is not game
    ]
    buttons = (*parts.pager(roomless("board", f"{game.key} {period}"), page, pages, say), *others)
    return Screen(text, (buttons,), picture, GOLD)


def podium(game: Game, season: int, ranked: list[Ranked], avatars: Avatars, say: Words) -> Screen:
    """The picture counts everyone, but shows only the best."""
    names, heading = (
        _told_apart([each.stats for each in ranked]),
        say("Season {number}", number=season),
    )
    faces = {stats.person: avatars(stats.avatar) for _, stats in ranked[:PODIUM_NAMES]}
    ranks = tuple(
        Rank(
            place,
            Player(names[stats.person], stats.username, faces.get(stats.person)),
            str(stats.rating),
        )
        for place, stats in ranked
    )

    def line(rank: Rank, name: str) -> str:
        return dotted(f"#{rank.place} {name}", say("rating {rating}", rating=rank.score))

    text = lines(
        f"### {dotted(say('{game} podium', game=title(game)), heading)}",
        *(line(rank, escaped(rank.player.name)) for rank in ranks[:PODIUM_NAMES]),
        parts.also_placed([rank.place for rank in ranks], PODIUM_NAMES, say),
    )
    alt = ". ".join(line(rank, rank.player.name) for rank in ranks[:PODIUM_NAMES])
    return Screen(text, (), Picture.of(alt, draw_podium, game, heading, ranks, say), GOLD)


def _what_counts(board: Leaderboard, say: Words) -> str:
    return dotted(
        period_name(board.period, say),
        say("rated matches only, which take two people or more"),
        say("by wins since {time}", time=f"{say.date(date_of(day_of(board.since)))} (UTC)")
        if board.since
        else None,
    )


def _told_apart(listed: list[Stats]) -> dict[int, str]:
    """Returns each person's name, with their username if another's reads the same."""
    plain = {each.person: unicodedata.normalize("NFKC", each.name).casefold() for each in listed}
    bearers = Counter(plain.values())
    return {
        each.person: _with_username(each) if bearers[plain[each.person]] > 1 else each.name
        for each in listed
    }


def _with_username(stats: Stats) -> str:
    name = stats.name[:NAME_BEFORE_USERNAME]
    return f"{name}{'' if name == stats.name else '…'} ({stats.username})"


def _grid(rows: list[tuple[object, Sequence[object]]]) -> str:
    """Seats that a phone has no room for go in further blocks, below the first."""

    width = max(len(str(first)) for first, _ in rows)

    def block(start: int) -> str:
        cut = [(first, cells[start : start + COLUMNS]) for first, cells in rows]
        return lines(
            *(
                f"{first:>{width}}" + "".join(f" {cell:>{NAME_WIDTH}}" for cell in cells)
                for first, cells in cut
                if cells
            )
        )

    blocks = map(block, range(0, len(rows[-1][1]), COLUMNS))
    return lines("```", "\n\n".join(blocks), "```")


def _columns(names: list[str], nobody: str) -> list[str]:
    """Only plain letters line up in a code block, and cannot end it. `nobody` goes by seat."""
    names = ["" if name == nobody else unicodedata.normalize("NFKD", name) for name in names]
    plain = [re.sub(r"[^A-Za-z0-9]", "", name)[:NAME_WIDTH] for name in names]
    return [
        name if name and plain.count(name) == 1 else f"{name[:2]}#{seat}"[-NAME_WIDTH:]
        for seat, name in enumerate(plain, 1)
    ]


def _won(wins: int, matches: int, say: Words) -> str:
    return say.plural("won {wins} of {n} match", "won {wins} of {n} matches", matches, wins=wins)


def _standing(standing: Standing, name: str, say: Words) -> str:
    won = _won(standing.wins, standing.matches, say)
    line = dotted(f"#{standing.place} {name}", say("rating {rating}", rating=standing.rating), won)
    return f"**{line}** · {say('you')}" if standing.asker else line


def _stats_lines(played: GameSeason, say: Words) -> list[str]:
    stats, places, levels = played
    if not stats.matches:
        return [say("No finished match yet.")]
    return [
        dotted(
            say.plural(
                "Won {wins} of {n} match",
                "Won {wins} of {n} matches",
                stats.matches,
                wins=stats.wins,
            ),
            say.plural("{n} round won", "{n} rounds won", stats.rounds_won),
            say("rating {rating}", rating=stats.rating) if stats.rated_matches else None,
        ),
        say("Winning streak: {now} now, {best} at best", now=stats.streak, best=stats.best_streak),
        say("Catches: {made} made, {suffered} suffered", made=stats.catches, suffered=stats.caught),
        say(
            "Latest places: {places}",
            places=" ".join(f"#{place}" if place else say("match|Left") for place in places),
        ),
        *(_against_house(each, say) for each in levels),
    ]


def _rivalry(sentence: str, rivalry: Rivalry, say: Words) -> str:
    return say(sentence, name=escaped(rivalry.name), ahead=rivalry.ahead, behind=rivalry.behind)


def _dailies(record: DailyRecord, say: Words) -> str:
    played = say("Played on {days} of the last 7 days", days=record.played)
    return lines(played, *record_lines(record, say))


def _against_house(played: AgainstHouse, say: Words) -> str:
    level, won = level_name(played.level, say), _won(played.wins, played.matches, say)
    return say("Against the house ({level}): {won}", level=level, won=won)
