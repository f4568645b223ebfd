"""A picture being put together from finished sprites and lettering."""

from io import BytesIO
from typing import Literal

from PIL import Image, ImageFilter

from render.pictures.fonts import SANS
from render.pictures.lettering import lettering
from render.pictures.palette import NIGHT, WHITE

WIDTH = 900
"""A phone shows this width in 360 px, so nothing that matters is lettered under 22 px."""
MIDDLE = WIDTH // 2
ROOMY_SEATS = 6
"""Pictures of more seats than this are laid out more tightly."""

Align = Literal["left", "centre", "right"]
_SHIFTS = {"left": 0.5, "centre": 0, "right": -0.5}


class Canvas:
    def __init__(self, backdrop: Image.Image) -> None:
        self.image = backdrop.copy()

    def stamp(self, sprite: Image.Image, x: float, y: float) -> None:
        """Centres a sprite on a point."""
        self.image.paste(sprite, corner(sprite, x, y), sprite)

    def cover(self, patch: Image.Image, x: float, y: float) -> None:
        self.image.paste(patch, corner(patch, x, y))

    def tint(self, mask: Image.Image, x: float, y: float, colour: str) -> None:
        # Pillow blends an image four times as fast as it blends a bare colour.
        self.image.paste(Image.new("RGB", mask.size, colour), corner(mask, x, y), mask)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: str = WHITE,
        *,
        room: int = WIDTH - 60,
        align: Align = "centre",
        typeface: str = SANS,
    ) -> int:
        """Letters one line, within `room` pixels, and returns its width."""
        mask = lettering(text, size, room, typeface)
        self.tint(mask, x + _SHIFTS[align] * mask.width, y, colour)
        return mask.width

    def jpeg(self, coarseness: float = 0.6) -> bytes:
        # The standard tables suit photographs. Flatter ones keep letters' edges in fewer bytes.
        # Colour is kept at half size, which encodes a third faster, and so its table is finer.
        tables = [
            [round(5 + coarseness * slope * (x + y)) for y in range(8) for x in range(8)]
            for slope in (3, 2)
        ]
        file = BytesIO()
        self.image.save(file, "JPEG", qtables=tables, subsampling="4:2:0")
        return file.getvalue()


def abreast(count: int, pitch: int) -> list[int]:
    """Returns the x of each of `count` things in a centred row."""
    return [MIDDLE + pitch * (2 * place - count + 1) // 2 for place in range(count)]


def two_rows(count: int, pitch: int, upper: int, lower: int) -> list[tuple[int, int]]:
    """Returns positions in reading order. The upper row takes the odd one."""
    rows = (count - count // 2, upper), (count // 2, lower)
    return [(x, y) for length, y in rows for x in abreast(length, pitch)]


def corner(sprite: Image.Image, x: float, y: float) -> tuple[int, int]:
    return round(x - sprite.width / 2), round(y - sprite.height / 2)


def shadowed(
    sprite: Image.Image, blur: int = 4, drop: int = 3, colour: str = NIGHT, depth: float = 0.55
) -> Image.Image:
    """Returns the sprite, still centred, over its shadow. A light colour makes that a glow."""
    margin = 2 * blur + drop
    size = sprite.width + 2 * margin, sprite.height + 2 * margin
    mask = Image.new("L", size)
    mask.paste(round(255 * depth), (margin, margin + drop), sprite)
    result = Image.new("RGBA", size, colour)
    result.putalpha(mask.filter(ImageFilter.GaussianBlur(blur)))
    result.alpha_composite(sprite, (margin, margin))
    return result


def tilted(sprite: Image.Image, degrees: float) -> Image.Image:
    """Turns a sprite clockwise. The clear border lets the edges blend."""
    padded = sprite.crop((-2, -2, sprite.width + 2, sprite.height + 2))
    return padded.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)
