"""A daily deal's result, to be shared. It shows no card's face."""

from PIL import Image

from cards.games import Game
from render.pictures.board import ROW_WIDTH, board, heading
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Canvas, abreast
from render.pictures.deck import fan
from render.pictures.labels import golden_plate, panel, plate, tag, write_name
from render.pictures.laurels import confetti, winners_crown
from render.pictures.palette import CREAM, GOLD, INK, THEMES, UMBER, WHITE
from render.pictures.portraits import portrait
from render.players import Player
from render.story import aim
from render.terms import title
from render.words import Words, dotted

_HEIGHT = 500
_PLAYER_Y, _SCORES_Y, _FOOT_Y = 204, 356, 462
_ROUNDS_WIDTH, _TOTAL_WIDTH, _PAR_WIDTH, _SCORES_HEIGHT = 444, 220, 156, 140


def draw_daily(
    game: Game,
    date: str,
    player: Player,
    points: tuple[int, ...],
    par: int,
    streak: int,
    say: Words,
) -> bytes:
    lead = sum(points) - par if game.winner_collects else par - sum(points)
    canvas = board(game, _HEIGHT)
    if lead > 0:
        _confetti(canvas)
    heading(canvas, game, say("Daily deal"), dotted(title(game), date))
    _player(canvas, game, player, streak, say, crowned=lead > 0)
    _rounds(canvas, game, points, say)
    _total_and_par(canvas, game, sum(points), par, say, golden=lead >= 0)
    goal = aim(game, say)
    canvas.write(goal, 32, _FOOT_Y, 25, THEMES[game.key].soft, room=_ROUNDS_WIDTH, align="left")
    if lead >= 0:
        verdict, paper = (say("Beat par!"), GOLD) if lead else (say("Matched par"), CREAM)
        tag(canvas, verdict, 680, _FOOT_Y + 2, 30, INK, paper, room=350)
    return canvas.jpeg()


def _confetti(canvas: Canvas) -> None:
    """The confetti's halves are drawn apart, to keep clear of the heading."""
    flakes = confetti()
    for side, left in ((-1, 0), (1, MIDDLE)):
        half = flakes.crop((left, 0, left + MIDDLE, flakes.height))
        canvas.stamp(half, MIDDLE + side * 420, 80)


def _player(
    canvas: Canvas, game: Game, player: Player, streak: int, say: Words, *, crowned: bool
) -> None:
    canvas.stamp(_backs(game), 772, _PLAYER_Y + 2)
    portrait(canvas, player, 90, _PLAYER_Y + 6, 112, GOLD if crowned else THEMES[game.key].trim)
    if crowned:
        canvas.stamp(winners_crown(), 90, _PLAYER_Y - 68)
    write_name(canvas, player, 172, _PLAYER_Y - (16 if streak else -6), 46, room=490, align="left")
    if streak:
        days = say.plural("{n} day in a row", "{n} days in a row", streak)
        canvas.write(days, 172, _PLAYER_Y + 36, 32, GOLD, room=490, align="left")


def _rounds(canvas: Canvas, game: Game, points: tuple[int, ...], say: Words) -> None:
    theme, shift = THEMES[game.key], (_ROUNDS_WIDTH - ROW_WIDTH) // 2
    canvas.stamp(panel(game, _ROUNDS_WIDTH, _SCORES_HEIGHT, 24), MIDDLE + shift, _SCORES_Y)
    for number, (score, x) in enumerate(zip(points, abreast(len(points), 142), strict=True), 1):
        caption = say("Round {number}", number=number)
        _figure(canvas, x + shift, caption, score, 52, (WHITE, theme.soft), room=132)


def _total_and_par(
    canvas: Canvas, game: Game, total: int, par: int, say: Words, *, golden: bool
) -> None:
    theme, shape = THEMES[game.key], (_TOTAL_WIDTH, _SCORES_HEIGHT, 24)
    plain = WHITE, theme.soft
    canvas.stamp(panel(game, _PAR_WIDTH, _SCORES_HEIGHT, 24), 798, _SCORES_Y)
    _figure(canvas, 798, say("Par"), par, 52, plain, room=140)
    canvas.stamp(golden_plate(*shape) if golden else plate(*shape, theme.plate), 594, _SCORES_Y)
    _figure(canvas, 594, say("Total"), total, 76, (INK, UMBER) if golden else plain, room=200)


def _figure(
    canvas: Canvas, x: int, caption: str, figure: int, size: int, inks: tuple[str, str], room: int
) -> None:
    canvas.write(caption, x, _SCORES_Y - 40, 26, inks[1], room=room)
    canvas.write(str(figure), x, _SCORES_Y + 20, size, inks[0], room=room)


@kept_in(ART)
def _backs(game: Game) -> Image.Image:
    return fan(game, (None,) * 3, 84, 11)
