"""Laying out styled text by the cell. Nothing here reads markup, so a name is only ever text."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from rich.console import Console
from rich.style import Style
from rich.text import Text

from render.pictures.palette import CREAM, GOLD, INK
from render.terms import SYMBOLS

WIDTH, HEIGHT = 80, 24
ACTION = "action"
"""Under this key, a style's meta has the action that a click on it runs."""

SHAPES = {"R": "▲", "Y": "●", "G": "■", "B": "◆", "C": "♣", "D": "♦", "H": "♥", "S": "♠"}
TINTS = {
    "R": "#ff7b82",
    "Y": "#ffd75e",
    "G": "#62e39c",
    "B": "#7db4ff",
    "C": CREAM,
    "D": "#ff8f9c",
    "H": "#ff8f9c",
    "S": CREAM,
}
"""The suits' colours, light enough to read on the felt."""

LIT = f"bold reverse {GOLD} on {INK}"

Lines = list[Text]
Align = Literal["left", "center", "right"]

_WRAPPER = Console()
_GLUE = "\ue000"
"""This stands in for a space, because Rich breaks lines even at a no-break one."""


def fit(text: Text | str, width: int, align: Align = "center", filler: str = " ") -> Text:
    """Cuts or pads the text to exactly `width` cells."""
    line = Text.assemble(text)
    line.truncate(width, overflow="ellipsis")
    line.align(align, width, filler)
    return line


def wrapped(text: Text, width: int) -> Lines:
    """Wraps the text, and keeps a suit's shape with its rank."""
    glued = text.copy()
    glued.plain = re.sub(rf"(?<=\s[{''.join(SHAPES.values())}]) ", _GLUE, text.plain)
    lines = list(glued.wrap(_WRAPPER, width))
    for line in lines:
        line.plain = line.plain.replace(_GLUE, " ")
        line.rstrip()
    return lines


def block(lines: Lines, width: int, height: int, align: Align = "center") -> Lines:
    """Cuts or pads to exactly this size, with the lines in the middle."""
    above = max(height - len(lines), 0) // 2
    padded = [Text()] * above + lines + [Text()] * height
    return [fit(line, width, align) for line in padded[:height]]


def beside(*blocks: Lines, gap: int = 0) -> Lines:
    return [Text(" " * gap).join(row) for row in zip(*blocks, strict=True)]


def styled(lines: Iterable[Text], style: Style | str) -> Lines:
    """Returns copies of the lines, with `style` beneath their own styles."""
    copies = [Text.assemble(line) for line in lines]
    for line in copies:
        line.stylize_before(style)
    return copies


def clickable(lines: Lines, action: str) -> Lines:
    return styled(lines, _running(action))


@cache
def _running(action: str) -> Style:
    """Styles are cached, as Rich gives each an id of its own, which would defeat its caches."""
    return Style(meta={ACTION: action})


def button(key: str, label: str, action: str, *, lit: bool = False) -> Text:
    cap = LIT if lit else f"bold {GOLD}"
    text = Text.assemble((f" {key} " if lit else f"[{key}]", cap), " ", (label, "bold" * lit))
    return clickable([text], action)[0]


def with_shapes(sentence: str) -> Text:
    """The bot's suit emojis become shapes, on whose width all terminals agree."""
    for suit, emoji in SYMBOLS.items():
        sentence = sentence.replace(emoji, SHAPES[suit])
    text = Text(sentence)
    for suit, shape in SHAPES.items():
        text.highlight_regex(rf"{shape} [^\s,]+", f"bold {TINTS[suit]}")
    return text
