"""Names, and the plates and tags that lettering sits on."""

from typing import NamedTuple

from PIL import Image

from cards.games import Game
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import Align, Canvas, shadowed
from render.pictures.lettering import lettering
from render.pictures.names import name_within
from render.pictures.palette import CREAM, GOLD, INK, THEMES, UMBER, WHITE, mix
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.players import Player


class Inks(NamedTuple):
    """The colours that suit a plate."""

    ink: str
    soft: str
    paper: str
    ring: str
    """This is the colour round a portrait."""


def inks(game: Game, *, golden: bool) -> Inks:
    theme = THEMES[game.key]
    if golden:
        return Inks(INK, UMBER, GOLD, INK)
    return Inks(WHITE, theme.soft, theme.plate, theme.trim)


def panel(game: Game, width: int, height: int, radius: int, *, golden: bool = False) -> Image.Image:
    """Returns a plate in the game's colours, or a golden one."""
    if golden:
        return golden_plate(width, height, radius)
    return plate(width, height, radius, THEMES[game.key].plate, THEMES[game.key].trim)


@kept_in(ART)
def plate(width: int, height: int, radius: int, colour: str, edge: str = WHITE) -> Image.Image:
    pen = Pen.new(width, height)
    pen.fill(box(width, height, radius), (mix(colour, edge, 0.55), mix(colour, edge, 0.25)))
    pen.fill(box(width - 4, height - 4, radius - 2), (mix(colour, edge, 0.1), colour))
    return pen.sprite()


@kept_in(ART)
def golden_plate(width: int, height: int, radius: int) -> Image.Image:
    """This plate is the brightest thing in its picture, in colour or not."""
    pen = Pen.new(width, height)
    pen.fill(box(width, height, radius), CREAM)
    pen.fill(box(width - 6, height - 6, radius - 3), ("#ffeb9e", "#ffc53d"))
    return shadowed(pen.sprite(), blur=8, drop=0, colour=GOLD, depth=0.9)


def write_name(
    canvas: Canvas,
    player: Player,
    x: float,
    y: float,
    size: int,
    ink: str = WHITE,
    *,
    room: int,
    align: Align = "centre",
) -> None:
    canvas.write(name_within(player, size, room), x, y, size, ink, room=room, align=align)


def tag(
    canvas: Canvas, text: str, x: float, y: float, size: int, ink: str, paper: str, room: int
) -> None:
    """Draws a few words on a pill of their own width."""
    height = round(size * 0.8) * 2
    # Widths come in steps, so that few pills need keeping.
    width = (lettering(text, size, room).width + size) // 8 * 8
    canvas.stamp(plate(max(width, height), height, height // 2, paper), x, y)
    canvas.write(text, x, y, size, ink, room=room)
