"""A line of text as a mask: in any script, and never wider than the room it is given."""

import unicodedata
from itertools import groupby
from math import ceil

from arabic_reshaper import reshape  # type: ignore[import-untyped]
from bidi import get_display  # type: ignore[import-untyped]
from PIL import Image, ImageDraw

from render.pictures.caches import LETTERING, kept_in
from render.pictures.fonts import CJK, SANS, face_for, font

_SMALLEST = 0.78
"""How far a line shrinks before it is cut short."""
_MARGIN = 2

_Runs = list[tuple[str, str]]
"""Each stretch of a line, left to right, with its font."""


@kept_in(LETTERING)
def lettering(text: str, size: int, room: int, face: str = SANS) -> Image.Image:
    """The middle of the mask is the middle of a capital letter."""
    text, size = fitted(text, size, room - 2 * _MARGIN, face)
    runs = _runs(text, face)
    mask = Image.new("L", (ceil(_width(runs, size)) + 2 * _MARGIN, round(size * 1.5)))
    draw = ImageDraw.Draw(mask)
    x, baseline = float(_MARGIN), round(size * 1.1)
    for run_face, run in runs:
        # The CJK font has no bold, so it is struck twice.
        for shift in (0, 1) if run_face == CJK else (0,):
            draw.text((round(x) + shift, baseline), run, 255, font(run_face, size), "ls")
        x += font(run_face, size).getlength(run)
    return mask


def wrapped(text: str, size: int, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and _width(_runs(f"{lines[-1]} {word}", SANS), size) <= room - 2 * _MARGIN:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def fitted(text: str, size: int, room: int, face: str) -> tuple[str, int]:
    """The text and size that fit: smaller first, and then cut short."""
    smallest = ceil(size * _SMALLEST)
    while (width := _width(_runs(text, face), size)) > room and len(text) > 1:
        if size > smallest:
            size = max(smallest, min(size - 1, int(size * room / width)))
        else:
            keep = min(len(text) - 2, int(len(text) * room / width))
            text = text[:keep].rstrip() + "…"
    return text, size


def _runs(text: str, first: str) -> _Runs:
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        text = get_display(reshape(text))
    if face := face_for(text, first):
        return [(face, text)]
    stretches = groupby(text, lambda character: face_for(character, first))
    # What no font draws is a space of some kind, since names have been folded.
    return [(face, "".join(run)) if face else (first, " ") for face, run in stretches]


def _width(runs: _Runs, size: int) -> float:
    return sum(font(face, size).getlength(run) for face, run in runs)
