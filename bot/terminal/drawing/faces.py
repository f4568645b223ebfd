"""Cards, in three sizes."""

from itertools import cycle
from typing import NamedTuple

from rich.text import Text

from bot.terminal.drawing.cells import SHAPES, TINTS, Lines, beside, fit, styled
from cards.card import Card, Suit
from render.pictures.palette import CREAM, GOLD, INK, NIGHT, SUIT_COLOURS, WHITE, Theme, mix

CARD_WIDTH, CARD_HEIGHT = 7, 5
LARGE_WIDTH, LARGE_HEIGHT = 11, 7

THIN, DOUBLE = tuple("╭─╮│╰╯"), tuple("╔═╗║╚╝")
_SIGNS = {"skip": "⊘", "rev": "⇄", "W": "★", "W+4": "+4"}
_WILD = "#332c4f"
_COLOURS = [Text(SHAPES[suit], TINTS[suit]) for suit in "RYGB"]

# The large card's five rows, with slashes between.
_PIPS = {
    "A": "//*//",
    "1": "//*//",
    "2": "/*//*/",
    "3": "/*/*/*/",
    "4": "/* *//* */",
    "5": "/* */*/* */",
    "6": "/* */* */* */",
    "7": "/* */* * */* */",
    "8": "/* * */* */* * */",
    "9": "/* * */* * */* * */",
    "10": "*/* * */* */* * */*",
}
_PICTURE = "/*   */rank/*   */"


class Paint(NamedTuple):
    ink: str
    paper: str | None
    edge: str

    @property
    def style(self) -> str:
        return f"{self.ink} on {self.paper}" if self.paper else self.ink

    def faded(self) -> "Paint":
        paper = self.paper and mix(self.paper, NIGHT, 0.33)
        return Paint(mix(self.ink, NIGHT, 0.15), paper, mix(self.edge, NIGHT, 0.45))


def paint(suit: Suit | None) -> Paint:
    if suit is None:
        return Paint(WHITE, _WILD, WHITE)
    colour = SUIT_COLOURS[suit]
    if suit in "CDHS":
        return Paint(colour, CREAM, mix(CREAM, INK, 0.45))
    return Paint(INK if suit == "Y" else WHITE, colour, WHITE)


def framed(rows: Lines, colours: Paint, *, chosen: bool = False) -> Lines:
    """The chosen card is the one with a double edge."""
    top_left, across, top_right, down, bottom_left, bottom_right = DOUBLE if chosen else THIN
    edge = f"bold {INK} on {GOLD}" if chosen else colours.edge
    rule = across * rows[0].cell_len
    lines = [
        Text(top_left + rule + top_right, edge),
        *(Text.assemble((down, edge), *styled([row], "bold"), (down, edge)) for row in rows),
        Text(bottom_left + rule + bottom_right, edge),
    ]
    return styled(lines, colours.style)


def face(
    card: Card, copies: int = 1, *, chosen: bool = False, faded: bool = False, whole: bool = True
) -> Lines:
    """Rank and suit run down the left edge, which is all that shows in a crowded hand."""
    rank, inside = _rank(card), CARD_WIDTH - 2
    times = f"×{copies}" if copies > 1 else ""
    rows = [
        fit(rank if card.suit else rank + times, inside, "left"),
        fit(SHAPES[card.suit] + times if card.suit else Text().join(_COLOURS), inside, "left"),
        # Half of a 10 would read as a 1.
        fit(rank if whole else "", inside, "right"),
    ]
    colours = paint(card.suit)
    return framed(rows, colours.faded() if faded else colours, chosen=chosen)


def large(card: Card) -> Lines:
    """A number has that many pips. Any other card shows its sign among four."""
    rank = _rank(card)
    shapes = cycle([Text(SHAPES[card.suit])] if card.suit else _COLOURS)
    rows = []
    for pattern in _PIPS.get(card.rank, _PICTURE).split("/"):
        marks = (next(shapes) if mark == "*" else Text(mark) for mark in pattern)
        rows.append(fit(rank if pattern == "rank" else Text().join(marks), 5))
    blank = [fit("", 2)] * (len(rows) - 1)
    corners = [fit(rank, 2, "left"), *blank], [*blank, fit(rank, 2, "right")]
    return framed(beside(corners[0], rows, corners[1]), paint(card.suit))


def small(card: Card) -> Lines:
    """Draws a card in outline, because filled ones that touch run together."""
    tint = _tint(card)
    return framed([fit(_index(card), 3)], Paint(tint, None, tint))


def chip(card: Card) -> Text:
    """Draws a card as text alone, for when there is no room for an edge."""
    return Text(_index(card), f"bold {_tint(card)}")


def token(sign: str, suit: Suit, *, chosen: bool = False) -> Lines:
    """Draws a card of a suit, with any sign for a rank."""
    inside, shape = CARD_WIDTH - 2, SHAPES[suit]
    rows = [fit(shape, inside, "left"), fit(sign, inside), fit(shape, inside, "right")]
    return framed(rows, paint(suit), chosen=chosen)


def back(theme: Theme, label: str, width: int = CARD_WIDTH, height: int = CARD_HEIGHT) -> Lines:
    weave = mix(theme.rail, theme.trim, 0.6)
    rows = [Text("░" * (width - 2), weave)] * (height - 2)
    rows[len(rows) // 2] = fit(Text(f" {label} ", CREAM), width - 2, filler="░")
    return framed(styled(rows, weave), Paint(CREAM, theme.rail, theme.trim))


def _rank(card: Card) -> str:
    return _SIGNS.get(card.rank, card.rank)


def _tint(card: Card) -> str:
    return TINTS[card.suit] if card.suit else CREAM


def _index(card: Card) -> str:
    return _rank(card) + (SHAPES[card.suit] if card.suit else "")
