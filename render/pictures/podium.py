"""The end of a tournament or a season: the best on their steps, and the next few below."""

from PIL import Image

from cards.games import Game
from render.pictures.board import MEDALS, ROW_PITCH, board, headline_name
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Canvas, abreast
from render.pictures.fonts import SERIF
from render.pictures.labels import write_name
from render.pictures.laurels import confetti, winners_crown
from render.pictures.palette import CREAM, GOLD, INK, THEMES, lit, mix
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.pictures.portraits import portrait
from render.pictures.standings import MORE, rank_rows, subtitle, write_more
from render.players import Rank
from render.words import Words

_STEPS, _BELOW = 3, 5
_STEP_WIDTH, _FLOOR = 276, 600
_STEP_HEIGHTS = {1: 190, 2: 150, 3: 118}


def draw_podium(game: Game, heading: str, ranks: tuple[Rank, ...], say: Words) -> bytes:
    """`ranks` come best first, and there is at least one."""
    raised = [rank for rank in ranks[:_STEPS] if rank.place in MEDALS]
    below = ranks[len(raised) : len(raised) + _BELOW]
    rest = len(ranks) - len(raised) - len(below)
    foot = _FLOOR + 12 + ROW_PITCH * len(below)
    canvas = board(game, foot + MORE * bool(rest) + 20)
    canvas.stamp(confetti(), MIDDLE, 244)
    canvas.write(heading, MIDDLE, 36, 32, GOLD)
    canvas.write(_headline(ranks, say), MIDDLE, 88, 54, CREAM, typeface=SERIF)
    canvas.write(subtitle(game, len(ranks), say), MIDDLE, 138, 27, THEMES[game.key].soft)
    # The first stands in the middle of three, with the second on the left.
    order = [raised[1], raised[0], raised[2]] if len(raised) == _STEPS else raised
    for rank, x in zip(order, abreast(len(order), _STEP_WIDTH + 12), strict=True):
        _stand(canvas, x, rank)
    rank_rows(canvas, game, _FLOOR + 12, below, crowned=True)
    write_more(canvas, foot, rest, say)
    return canvas.jpeg()


def _headline(ranks: tuple[Rank, ...], say: Words) -> str:
    match [rank.player for rank in ranks if rank.place == 1]:
        case []:
            return say("No winner")
        case [champion]:
            return say("{name} is the champion!", name=headline_name(champion, room=340))
        case champions:
            return say("{n} share the title!", n=len(champions))


def _stand(canvas: Canvas, x: int, rank: Rank) -> None:
    height = _STEP_HEIGHTS[rank.place]
    top, size = _FLOOR - height, 128 if rank.place == 1 else 104
    canvas.stamp(_step(rank.place), x, top + height // 2)
    middle = top + height // 2 - (22 if rank.score else 0)
    canvas.write(str(rank.place), x, middle, 40 + height // 5, INK, typeface=SERIF)
    if rank.score:
        canvas.write(rank.score, x, _FLOOR - 28, 34, INK, room=_STEP_WIDTH - 24)
    write_name(canvas, rank.player, x, top - 28, 34, room=_STEP_WIDTH)
    portrait(canvas, rank.player, x, top - 60 - size // 2, size, MEDALS[rank.place])
    if rank.place == 1:
        canvas.stamp(winners_crown(), x, top - 78 - size)


@kept_in(ART)
def _step(place: int) -> Image.Image:
    height, metal = _STEP_HEIGHTS[place], MEDALS[place]
    pen = Pen.new(_STEP_WIDTH, height)
    pen.fill(box(_STEP_WIDTH, height, 18), mix(metal, INK, 0.4))
    pen.fill(box(_STEP_WIDTH - 8, height - 8, 14), lit(metal))
    return pen.sprite()
