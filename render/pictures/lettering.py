"""A line of text as a mask: in any script, and never wider than the room it is given.

Lines are set from kept glyphs, so a name that no cache has seen costs little.
"""

import unicodedata
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from arabic_reshaper import ArabicReshaper  # type: ignore[import-untyped]
from bidi import get_display  # type: ignore[import-untyped]
from PIL import Image, ImageDraw

from render.pictures.caches import LETTERING, kept_in
from render.pictures.fonts import CJK, SANS, font, typeface_for

_SMALLEST = 0.78
"""How far a line shrinks before it is cut short."""
_MARGIN = 2
_LINE, _BASELINE = 1.7, 1.2
_EM = 200
_THAI_TONES = "\u0e48\u0e49\u0e4a\u0e4b\u0e4c"
_THAI_HIGH_VOWELS = "\u0e31\u0e34\u0e35\u0e36\u0e37\u0e4d"
# No font here has this ligature, which is part of many names.
_ARABIC = ArabicReshaper({"ARABIC LIGATURE ALLAH": False})


class _Glyph(NamedTuple):
    """A glyph is measured in ems."""

    typeface: str
    character: str
    left: float
    right: float
    advance: float


@kept_in(LETTERING)
def lettering(text: str, size: int, room: int, typeface: str = SANS) -> Image.Image:
    """The middle of the mask is the middle of a capital letter."""
    text, size = fitted(text, size, room - 2 * _MARGIN, typeface)
    glyphs = _glyphs(text, typeface)
    mask = Image.new("L", (ceil(_width(glyphs, size)) + 2 * _MARGIN, round(size * _LINE)))
    x = float(_MARGIN)
    for place, glyph in enumerate(glyphs):
        rise = round(size / 4) if _stacks(glyphs, place) else 0
        mask.paste(255, (round(x) + floor(glyph.left * size) - 1, -rise), _inked(glyph, size))
        x += glyph.advance * size
    return mask


def fitted(text: str, size: int, room: int, typeface: str) -> tuple[str, int]:
    """Shrinks the text to fit, and then cuts it short. Returns the text and its size."""
    smallest = ceil(size * _SMALLEST)
    while (width := _width(_glyphs(text, typeface), size)) > room and len(text) > 1:
        if size > smallest:
            size = max(smallest, min(size - 1, int(size * room / width)))
        else:
            keep = min(len(text) - 2, int(len(text) * room / width))
            text = text[:keep].rstrip() + "…"
    return text, size


def fits(text: str, size: int, room: int, typeface: str = SANS) -> bool:
    """Whether `lettering` shows all of it."""
    return fitted(text, size, room - 2 * _MARGIN, typeface)[0] == text


def wrapped(text: str, size: int, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and _width(_glyphs(f"{lines[-1]} {word}", SANS), size) <= room - 2 * _MARGIN:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _glyphs(text: str, first: str) -> list[_Glyph]:
    """Returns the glyphs from left to right, all from one font if one has them all."""
    directions = set(map(unicodedata.bidirectional, text))
    if directions & {"R", "AL"}:
        # A sentence that starts with an Arabic name still reads from the left.
        text = get_display(_ARABIC.reshape(text), base_dir="L" if "L" in directions else "R")
    first = typeface_for(text, first) or first
    return [_glyph(character, first) for character in text]


@lru_cache(maxsize=2048)
def _glyph(character: str, first: str) -> _Glyph:
    typeface = typeface_for(character, first)
    if typeface is None:  # Names have been folded, so this is a space of some kind.
        return _glyph(" ", first)
    letters = font(typeface, _EM)
    left, _, right, _ = letters.getbbox(character)
    return _Glyph(typeface, character, left / _EM, right / _EM, letters.getlength(character) / _EM)


@kept_in(LETTERING)
def _inked(glyph: _Glyph, size: int) -> Image.Image:
    """Draws a glyph double and reduces it, since hinting closes the gaps in small bold letters."""
    left = floor(glyph.left * size) - 1
    mask = Image.new("L", (2 * (ceil(glyph.right * size) + 1 - left), 2 * round(size * _LINE)))
    origin, letters = (-2 * left, 2 * round(size * _BASELINE)), font(glyph.typeface, 2 * size)
    # The CJK font has no bold of its own.
    stroke = size / 40 if glyph.typeface == CJK else 0
    ImageDraw.Draw(mask).text(origin, glyph.character, 255, letters, "ls", stroke_width=stroke)
    return mask.reduce(2)


def _stacks(glyphs: list[_Glyph], place: int) -> bool:
    """A Thai tone goes above a high vowel, which the basic layout does not know."""
    return glyphs[place].character in _THAI_TONES and any(
        glyph.character in _THAI_HIGH_VOWELS for glyph in glyphs[max(0, place - 1) : place + 2]
    )


def _width(glyphs: list[_Glyph], size: int) -> float:
    return size * sum(glyph.advance for glyph in glyphs)
