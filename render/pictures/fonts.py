"""The fonts that ship with the program, and which of them can draw a character."""

import unicodedata
from functools import lru_cache
from importlib.resources import files

from PIL import ImageFont

SANS = "Rubik-Bold.ttf"
SERIF = "Fraunces-ExtraBold.ttf"
CJK = "WenQuanYiMicroHei.ttc"
FALLBACKS = (SANS, "DejaVuSans-Bold.ttf", "NotoSansThai-Bold.ttf", CJK)

_UNASSIGNED = "\U0010ffff"


@lru_cache(maxsize=20)
def font(typeface: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is the same on every host; Raqm depends on the system's libraries.
    path = str(files("render") / "assets" / typeface)
    return ImageFont.FreeTypeFont(path, size, layout_engine=ImageFont.Layout.BASIC)


def _ink(typeface: str, character: str) -> bytes:
    return bytes(font(typeface, 16).getmask(character))


@lru_cache(maxsize=8192)
def draws(typeface: str, character: str) -> bool:
    """Whether the font has a visible glyph for it, other than its box for missing ones."""
    if character == " ":
        return True
    if unicodedata.category(character).startswith("C"):
        return False
    ink = _ink(typeface, character)
    return any(ink) and ink != _ink(typeface, _UNASSIGNED)


def typeface_for(text: str, first: str = SANS) -> str | None:
    """Returns the best font that draws all of `text`."""
    for typeface in (first, *FALLBACKS):
        if all(draws(typeface, character) for character in text):
            return typeface
    return None
