"""Who has signed up for a tournament, and how they stand."""

from math import ceil

from cards.games import Game
from render.pictures.board import HEADING, ROW_PITCH, board, place_mark, row
from render.pictures.board import heading as write_heading
from render.pictures.canvas import MIDDLE, Canvas, abreast
from render.pictures.deck import showcase
from render.pictures.labels import panel, write_name
from render.pictures.palette import THEMES, WHITE
from render.pictures.portraits import portrait
from render.players import Rank
from render.terms import title
from render.words import Words, dotted

_ROOMY, _MOST_SHOWN = 8, 24
_HALF_WIDTH, _HALF_PITCH = 422, 64
MORE = 52
"""How much height the line that counts the rest takes."""


def draw_standings(game: Game, heading: str, ranks: tuple[Rank, ...], say: Words) -> bytes:
    """`ranks` come best first. Until somebody has a score it is a sign-up, with no places."""
    if not any(rank.score for rank in ranks):
        ranks = tuple(rank._replace(place=0) for rank in ranks)
    shown, rest = ranks[:_MOST_SHOWN], len(ranks[_MOST_SHOWN:])
    roomy = len(shown) <= _ROOMY
    height = ROW_PITCH * len(shown) if roomy else _HALF_PITCH * ceil(len(shown) / 2)
    canvas = board(game, HEADING + (height or 374) + MORE * bool(rest) + 20)
    write_heading(canvas, game, heading, subtitle(game, len(ranks), say))
    if not shown:
        canvas.stamp(showcase(game), MIDDLE, 280)
        canvas.write(say("Nobody has joined yet"), MIDDLE, 480, 32)
    elif roomy:
        rank_rows(canvas, game, HEADING, shown)
    else:
        _two_columns(canvas, game, shown)
    write_more(canvas, HEADING + height, rest, say)
    return canvas.jpeg()


def subtitle(game: Game, people: int, say: Words) -> str:
    return dotted(title(game), say.plural("{n} player", "{n} players", people) if people else None)


def rank_rows(
    canvas: Canvas, game: Game, top: int, ranks: tuple[Rank, ...], *, crowned: bool = False
) -> None:
    """If `crowned`, whoever is first has won, and their row is golden."""
    for line, (place, player, score) in enumerate(ranks):
        y = top + ROW_PITCH * line + ROW_PITCH // 2
        ink, _ = row(canvas, game, y, player, place, golden=crowned and place == 1, room=480)
        if score:
            canvas.write(score, 852, y, 38, ink, room=190, align="right")


def write_more(canvas: Canvas, top: int, rest: int, say: Words) -> None:
    if rest:
        canvas.write(say.plural("and {n} more", "and {n} more", rest), MIDDLE, top + 32, 32)


def _two_columns(canvas: Canvas, game: Game, ranks: tuple[Rank, ...]) -> None:
    middles = abreast(2, _HALF_WIDTH + 8)
    for number, rank in enumerate(ranks):
        column, line = divmod(number, ceil(len(ranks) / 2))
        y = HEADING + _HALF_PITCH * line + _HALF_PITCH // 2
        _half_row(canvas, game, middles[column], y, rank)


def _half_row(canvas: Canvas, game: Game, middle: int, y: int, rank: Rank) -> None:
    theme = THEMES[game.key]
    canvas.stamp(panel(game, _HALF_WIDTH, _HALF_PITCH - 6, 18), middle, y)
    left, right = middle - _HALF_WIDTH // 2, middle + _HALF_WIDTH // 2 - 14
    if rank.place:
        place_mark(canvas, rank.place, left + 32, y, theme.soft)
        left += 52
    if rank.score:
        right -= 10 + canvas.write(rank.score, right, y, 30, room=104, align="right")
    portrait(canvas, rank.player, left + 34, y, 44, theme.trim)
    write_name(canvas, rank.player, left + 66, y, 29, WHITE, room=right - left - 66, align="left")
