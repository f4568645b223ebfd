"""What pictures are drawn on: the table in its room, and plain cloth."""

from collections.abc import Callable
from typing import TypeVarTuple

from PIL import Image, ImageOps

from cards.games import Game
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, WIDTH, Canvas, corner, shadowed
from render.pictures.deck import LARGE
from render.pictures.palette import NIGHT, THEMES, WHITE, lit, mix
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.pictures.signs import suit_sign

TABLE_HEIGHT = 600
LEVEL = TABLE_HEIGHT // 2
STOCK_X, TOP_X = 190, 474

_TILE = 96
_REACH = 500
"""How far above and below it a lamp's light falls."""
_Details = TypeVarTuple("_Details")


def cloth(game: Game, height: int, lamp: int, light: float = 1) -> Image.Image:
    """Returns felt woven with the suits, under a lamp that hangs `lamp` pixels from the top."""
    lamplit = _lamplit(game, lamp, light)
    image = lamplit.crop((0, 0, WIDTH, height))
    # Beyond the lamp's light, each row of the weave is like the last.
    for y in range(lamplit.height, height, _TILE):
        image.paste(lamplit.crop((0, lamplit.height - _TILE, WIDTH, lamplit.height)), (0, y))
    return image


@kept_in(ART)
def _lamplit(game: Game, lamp: int, light: float) -> Image.Image:
    return _felt(game, lamp + _REACH + _TILE, lamp, light)


def _felt(game: Game, height: int, lamp: int, light: float = 1) -> Image.Image:
    theme = THEMES[game.key]
    across, top = 760, lamp - _REACH
    glow = Image.new("L", (WIDTH, height), 255)
    pool = Image.radial_gradient("L").resize((2 * across, 2 * _REACH), Image.Resampling.BILINEAR)
    glow.paste(pool.point(lambda level: min(255, level * 1.9)), (MIDDLE - across, top))
    dark = mix(theme.shade, NIGHT, 1 - light)
    image = ImageOps.colorize(glow, mix(theme.shade, theme.felt, light), dark)
    weave, thread = _weave(game), Image.new("RGB", (_TILE, _TILE), WHITE)
    for x in range(MIDDLE % _TILE - _TILE, WIDTH, _TILE):
        for y in range(0, height, _TILE):
            image.paste(thread, (x, y), weave)
    return image


@kept_in(ART)
def _weave(game: Game) -> Image.Image:
    pen = Pen.new(_TILE, _TILE)
    for suit, (x, y) in zip(game.suits, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True):
        suit_sign(pen.at(x * _TILE / 4, y * _TILE / 4, 9), suit, WHITE)
    return pen.sprite().getchannel("A").point(lambda level: level * 0.035)


@kept_in(ART)
def bare_table(game: Game) -> Image.Image:
    theme = THEMES[game.key]
    canvas = Canvas(_felt(game, TABLE_HEIGHT, LEVEL))
    pen = Pen.new(WIDTH, TABLE_HEIGHT)
    pen.fill(box(WIDTH, TABLE_HEIGHT, 0), (mix(theme.plate, theme.shade, 0.35), NIGHT))
    pen.at(0, 8).fill(box(888, 520, 190), "#050409")
    pen.fill(box(884, 516, 188), lit(theme.rail, 0.12), mix(theme.rail, WHITE, 0.2), 1.5)
    pen.fill(box(866, 498, 179), lit(theme.rail, 0.2))
    pen.fill(box(840, 472, 166), lit(theme.trim, 0.25))
    pen.fill(box(833, 465, 162.5), "#00000000")
    canvas.stamp(shadowed(pen.sprite(), blur=12, drop=4, depth=0.9), MIDDLE, LEVEL)

    # Every top card casts the same shadow.
    pen = Pen.new(LARGE, 252)
    pen.fill(box(LARGE - 4, 248, 20), NIGHT)
    canvas.stamp(shadowed(pen.sprite(), blur=8, drop=6, depth=0.8), TOP_X, LEVEL)
    pen = Pen.new(96, 136)
    pen.fill(box(90, 128, 8), mix(theme.felt, theme.shade, 0.8), mix(theme.felt, WHITE, 0.2), 2)
    canvas.stamp(pen.sprite(), STOCK_X, LEVEL)
    return canvas.image


def furnish(
    canvas: Canvas,
    game: Game,
    x: int,
    y: int,
    draw: Callable[[Game, *_Details], Image.Image],
    *details: *_Details,
) -> None:
    """Stamps what only ever lies on the bare table: it is blended once, and then just copied."""
    canvas.cover(_blended(game, x, y, draw, *details), x, y)


@kept_in(ART)
def _blended(
    game: Game, x: int, y: int, draw: Callable[..., Image.Image], *details: object
) -> Image.Image:
    sprite = draw(game, *details)
    left, top = corner(sprite, x, y)
    patch = bare_table(game).crop((left, top, left + sprite.width, top + sprite.height))
    patch.paste(sprite, mask=sprite)
    return patch
