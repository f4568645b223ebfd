"""Smooth vector drawing. Pillow's shapes have hard edges, so a pen draws large and reduces."""

from dataclasses import dataclass, replace
from math import ceil, cos, floor, radians, sin
from typing import Self

from PIL import Image, ImageDraw, ImageOps

from render.pictures.caches import ART, kept_in
from render.pictures.fonts import SANS, font
from render.pictures.paths import Outline, Point, arc, traced

Paint = str | tuple[str, str]
"""Paint is a colour, or a gradient from the top of a shape to its foot."""

_FINE = 3


@dataclass(frozen=True)
class Pen:
    """A pen draws about an origin of its own. `at` gives another pen on the same sheet."""

    sheet: Image.Image
    origin: Point
    unit: float
    angle: float = 0
    hand: int = 1
    """This is -1 for a pen that draws mirror images."""

    @classmethod
    def new(cls, width: int, height: int, scale: float = 1) -> Self:
        """Returns a pen in the middle of a clear sheet, with `scale` pixels to its unit."""
        sheet = Image.new("RGBA", (width * _FINE, height * _FINE))
        return cls(sheet, ((sheet.width - 1) / 2, (sheet.height - 1) / 2), scale * _FINE)

    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Self:
        origin, angle = self._placed([(x, y)])[0], self.angle + turn * self.hand
        return replace(self, origin=origin, unit=self.unit * scale, angle=angle)

    def both_sides(self) -> tuple[Self, Self]:
        return self, replace(self, hand=-self.hand)

    def both_ends(self) -> tuple[Self, Self]:
        return self, self.at(turn=180)

    def fill(self, shape: str | Outline, paint: Paint, edge: str = "", width: float = 1) -> None:
        points = self._placed(shape)
        if isinstance(paint, str):
            ImageDraw.Draw(self.sheet).polygon(points, paint)
        else:
            self._shade(points, *paint)
        if edge:
            self._line([*points, *points[:2]], edge, width)

    def stroke(self, shape: str | Outline, colour: str, width: float) -> None:
        self._line(self._placed(shape), colour, width)

    def disc(self, x: float, y: float, radius: float, paint: Paint, edge: str = "") -> None:
        self.at(x, y).fill(arc(radius, 0, 360), paint, edge)

    def write(self, text: str, size: float, colour: str, typeface: str = SANS) -> None:
        """Centres a few characters on the origin, upright or upside down."""
        letters = font(typeface, round(size * self.unit))
        side = ceil(size * self.unit * max(1.4, 0.8 * len(text)))
        mask = Image.new("L", (side, side))
        baseline = side / 2 + 0.35 * size * self.unit
        ImageDraw.Draw(mask).text((side / 2, baseline), text, 255, letters, "ms")
        corner = round(self.origin[0] - side / 2), round(self.origin[1] - side / 2)
        self.sheet.paste(colour, corner, mask.rotate(-self.angle, Image.Resampling.BICUBIC))

    def trim(self, shape: str | Outline) -> None:
        """Clears all that lies outside `shape`, and makes the rest opaque."""
        mask = Image.new("L", self.sheet.size)
        ImageDraw.Draw(mask).polygon(self._placed(shape), 255)
        self.sheet.putalpha(mask)

    def sprite(self) -> Image.Image:
        return self.sheet.reduce(_FINE)

    def _placed(self, shape: str | Outline) -> Outline:
        c, s = self.unit * cos(radians(self.angle)), self.unit * sin(radians(self.angle))
        left, top = self.origin
        return [
            (left + x * self.hand * c - y * s, top + x * self.hand * s + y * c)
            for x, y in (traced(shape) if isinstance(shape, str) else shape)
        ]

    def _line(self, points: Outline, colour: str, width: float) -> None:
        draw, radius = ImageDraw.Draw(self.sheet), width * self.unit / 2
        draw.line(points, colour, max(1, round(2 * radius)))
        if radius > 1:
            for point in points:
                draw.circle(point, radius - 0.5, colour)

    def _shade(self, points: Outline, top_colour: str, foot_colour: str) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = floor(min(xs)), floor(min(ys))
        size = ceil(max(xs)) - left + 1, ceil(max(ys)) - top + 1
        mask = Image.new("1", size)  # With no greys to blend, pasting is only copying.
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in points], 255)
        shades = _shades(top_colour, foot_colour).resize(size, Image.Resampling.NEAREST)
        self.sheet.paste(shades, (left, top), mask)


@kept_in(ART)
def _shades(top: str, foot: str) -> Image.Image:
    """Returns a gradient one pixel wide."""
    ramp = Image.linear_gradient("L").crop((0, 0, 1, 256))
    return ImageOps.colorize(ramp, top, foot).convert("RGBA")
