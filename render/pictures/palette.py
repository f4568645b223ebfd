"""The colours of the pictures."""

from typing import NamedTuple

from PIL import ImageColor

INK = "#1b1830"
NIGHT = "#0d0c18"
WHITE = "#ffffff"
CREAM = "#fff8e8"
GOLD = "#ffd35c"
BRASS = "#d39a2c"
UMBER = "#5c4310"
CRIMSON = "#d21f3c"
ROSE = "#d81b60"

SUIT_COLOURS = {
    "R": "#e8343f",
    "Y": "#ffc21f",
    "G": "#1fb261",
    "B": "#1f74ee",
    "C": INK,
    "D": CRIMSON,
    "H": CRIMSON,
    "S": INK,
}


class Theme(NamedTuple):
    """How one game's room is furnished."""

    felt: str
    shade: str
    """This is the felt's colour where the lamp does not reach."""
    rail: str
    trim: str
    plate: str
    soft: str
    """This is the colour for lettering of second importance."""


THEMES = {
    "ocho": Theme("#6244c4", "#221659", "#3b2f80", "#a892ff", "#151130", "#c9bff5"),
    "locos": Theme("#1b9165", "#073c30", "#6b3a1e", "#e0b35a", "#0b1d1c", "#b5dccb"),
}


def mix(colour: str, other: str, share: float) -> str:
    """Returns `colour`, moved a `share` of the way to `other`."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lit(colour: str, strength: float = 0.14) -> tuple[str, str]:
    """Returns `colour` as a gradient, lit from above."""
    return mix(colour, WHITE, strength), mix(colour, NIGHT, strength)
