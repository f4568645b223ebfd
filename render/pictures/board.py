"""What the results and the leaderboard share: a heading on cloth, and a row for each player."""

from PIL import Image

from cards.games import Game
from render.pictures.backdrops import cloth
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Canvas
from render.pictures.fonts import SERIF
from render.pictures.labels import inks, panel, write_name
from render.pictures.lettering import fitted
from render.pictures.names import name_within
from render.pictures.palette import CREAM, GOLD, INK, THEMES, lit, mix
from render.pictures.pen import Pen
from render.pictures.portraits import portrait
from render.players import Player

ROW_WIDTH, ROW_PITCH = 852, 86
HEADING = 132
"""How much of the top a heading takes."""

MEDALS = {1: GOLD, 2: "#d4dbe6", 3: "#e3a06b"}


def board(game: Game, height: int) -> Canvas:
    return Canvas(cloth(game, height, lamp=60, light=0.85))


def heading(canvas: Canvas, game: Game, title: str, subtitle: str) -> None:
    canvas.write(title, MIDDLE, 52, 54, CREAM, typeface=SERIF)
    canvas.write(subtitle, MIDDLE, 104, 27, THEMES[game.key].soft)


def headline_name(player: Player, room: int = 400) -> str:
    """Cuts a name short enough that a headline keeps its verb."""
    return fitted(name_within(player, 54, room, SERIF), 54, room, SERIF)[0]


def row(
    canvas: Canvas,
    game: Game,
    y: int,
    player: Player,
    place: int,
    *,
    golden: bool,
    room: int,
    pitch: int = ROW_PITCH,
) -> tuple[str, str]:
    """Draws the plate, the place unless it is 0, and who it is. Returns inks that suit it."""
    canvas.stamp(panel(game, ROW_WIDTH, pitch - 8, 22, golden=golden), MIDDLE, y)
    ink, soft, _, ring = inks(game, golden=golden)
    if place:
        place_mark(canvas, place, 60, y, soft)
    x = 124 if place else 68
    portrait(canvas, player, x, y, min(60, pitch - 18), ring)
    write_name(canvas, player, x + 42, y, 31, ink, room=room, align="left")
    return ink, soft


def place_mark(canvas: Canvas, place: int, x: int, y: int, ink: str) -> None:
    """Draws a place's number, on a medal if it has earned one."""
    if place in MEDALS:
        canvas.stamp(_medal(MEDALS[place]), x, y)
    canvas.write(str(place), x, y, 28, INK if place in MEDALS else ink, room=60)


@kept_in(ART)
def _medal(metal: str) -> Image.Image:
    pen = Pen.new(46, 46)
    pen.disc(0, 0, 23, mix(metal, INK, 0.4))
    pen.disc(0, 0, 20, lit(metal))
    return pen.sprite()
