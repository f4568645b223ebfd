"""The bot's icon: an eight of each game, on the felt."""

from io import BytesIO

from PIL import Image, ImageOps

from cards.games import LOCOS, OCHO
from render.pictures.canvas import Canvas
from render.pictures.deck import lying_card
from render.pictures.palette import THEMES

SIDE = 512


def draw_icon() -> bytes:
    """Returns a square PNG. Discord shows only the circle within it, often at 40 px."""
    theme = THEMES[OCHO.key]
    lamp = Image.radial_gradient("L").resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    canvas = Canvas(ImageOps.colorize(lamp, theme.felt, theme.shade))
    canvas.stamp(lying_card(LOCOS, LOCOS.cards["8S"], 210, -14), 200, 256)
    canvas.stamp(lying_card(OCHO, OCHO.cards["R8"], 230, 10), 298, 262)
    file = BytesIO()
    canvas.image.save(file, "PNG")
    return file.getvalue()
