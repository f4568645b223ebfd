"""The jacks, queens and kings: double-headed, and dressed and coloured by suit."""

from typing import NamedTuple

from cards.card import Suit
from render.pictures.palette import BRASS, CREAM, CRIMSON, GOLD, INK, WHITE, mix
from render.pictures.paths import arc, box, polar, star, symmetric, traced
from render.pictures.pen import Pen
from render.pictures.signs import suit_sign

_STEEL = "#d5deea"
_LINE = 0.7


class _Look(NamedTuple):
    suit: Suit
    robe: str
    lining: str
    skin: str
    hair: str
    ground: str


_LOOKS = {
    "C": _Look("C", "#17795a", "#232a4d", "#b9784c", "#2a1c1a", "#d9f0dc"),
    "D": _Look("D", "#e2602a", "#8d1b3d", "#f0bf92", "#8a3c18", "#ffe9c4"),
    "H": _Look("H", CRIMSON, "#27408f", "#fbd9bd", "#e0a030", "#ffdfe0"),
    "S": _Look("S", "#2b4aa8", "#5b2a86", "#dca478", "#33304a", "#d9e7ff"),
}


def court(pen: Pen, rank: str, suit: Suit) -> None:
    look = _LOOKS[suit]
    # The panel gives way to the indices in two corners.
    half = traced("M -24 -20 L -24 -58 Q -24 -64 -18 -64 L 24 -64 Q 30 -64 30 -58 L 30 -49")
    half = half + traced("M 38 -49 Q 44 -49 44 -43 L 44 14 Q 44 20 38 20 L 24 20")
    panel = half + [(-x, -y) for x, y in half]
    pen.fill(panel, look.ground, BRASS, 0.9)
    for end in pen.both_ends():
        COURTS[rank](end.at(2), look)
    pen.fill(box(70, 6, 3), GOLD, INK, _LINE)
    for x in (-28, -21, -14, 14, 21, 28):
        pen.disc(x, 0, 1.2, look.lining)
    pen.disc(0, 0, 8, CREAM, INK)
    pen.fill(star(8, 6.2, 3.4), look.robe)


def _king(pen: Pen, look: _Look) -> None:
    sword = pen.at(33, -12)
    sword.fill(symmetric("M 0 -34 L 2.8 -29 L 2.4 0 L 0 0"), _STEEL, INK, _LINE)
    sword.stroke("M 0 -28 L 0 0", mix(_STEEL, INK, 0.4), 0.6)
    _robe(pen, look)
    sword.fill(box(13, 3, 1.5), GOLD, INK, _LINE)
    sword.disc(0, 5, 3.4, look.skin, INK)
    grey = mix(look.hair, WHITE, 0.8 if look.suit in "SC" else 0.1)
    for side in pen.both_sides():
        side.fill("M 6 -25 Q 20 -25 25 -19 Q 16 -14 12 -2 L 4 -2", WHITE, INK, _LINE)
        for x, y in ((18, -20), (13, -15), (9.5, -7)):
            side.at(x, y).fill(star(2, 1.7, 0.8), INK)
        side.fill("M 0 -48 L 12 -48 Q 17 -38 15 -32 Q 18 -25 11 -25 L 0 -25", grey, INK, _LINE)
    _head(pen, look)
    beard = "M 0 -31 Q 8 -31 11 -37 C 13 -24 7 -17 0 -12"
    pen.fill(symmetric(beard), grey, INK, _LINE)
    pen.stroke("M -2.2 -26.6 Q 0 -25.4 2.2 -26.6", CRIMSON, 1.2)
    for side in pen.both_sides():
        side.fill("M 0 -32 Q 4 -33 6 -30 Q 8 -29 9.5 -30.5 Q 7 -25 0 -29", grey, INK, 0.5)
    pen.fill(symmetric("M 0 -59 Q 11 -59 12 -48 L 0 -48"), look.robe)
    points = "M 0 -60.5 L 4.2 -52.5 L 8 -58 L 10.4 -52.5 L 15.5 -57.5 L 12.6 -45 L 0 -45"
    pen.fill(symmetric(points), GOLD, INK, _LINE)
    _circlet(pen, look)


def _queen(pen: Pen, look: _Look) -> None:
    hair = "M 0 -52 C 16 -52 16 -40 16 -35 C 17 -29 23 -26 19 -17 L 0 -17"
    pen.fill(symmetric(hair), look.hair, INK, _LINE)
    _robe(pen.at(scale=0.9), look)
    pen.fill(symmetric("M 0 -30 L 4 -30 Q 3.5 -22 12 -21 Q 9 -11 0 -10"), look.skin, INK, _LINE)
    pen.stroke("M -12.5 -21 Q -9 -10.5 0 -9.5 Q 9 -10.5 12.5 -21", WHITE, 2)
    for degrees in range(115, 250, 26):
        pen.at(0, -23).disc(*polar(6.2, degrees), 1.25, WHITE)
    _head(pen, look)
    pen.fill(symmetric("M 0 -29.6 Q 1.4 -30.8 3.2 -29.4 Q 1.8 -27 0 -27.2"), CRIMSON)
    for side in pen.both_sides():
        side.fill("M 0 -49 L 0 -46 Q 4 -41 12 -39 Q 14 -48 6 -50", look.hair)
        side.stroke("M 6.2 -37.6 L 7.8 -38.6", INK, 0.7)
        side.disc(11.6, -31, 1.7, GOLD)
    tiara = "M 0 -59 Q 2 -53 4.5 -52.5 L 8 -56.5 Q 8 -52 13 -53 L 10.5 -46.5 Q 5 -49 0 -49"
    pen.fill(symmetric(tiara), GOLD, INK, _LINE)
    pen.disc(0, -52.2, 1.7, look.robe)
    for x, y in ((-8, -57), (0, -60), (8, -57)):
        pen.disc(x, y, 1.5, WHITE, BRASS)
    _flower(pen.at(31, -35), look)


def _jack(pen: Pen, look: _Look) -> None:
    pike = pen.at(33, -12)
    pike.stroke("M 0 -22 L 0 8", "#7a4a24", 2)
    pike.fill(symmetric("M 0 -35 Q 1.5 -29 4.4 -25 L 1 -20 L 0 -20"), _STEEL, INK, _LINE)
    pike.fill("M -1 -19 L -11 -16 L -6.5 -14 L -9 -10 L -1 -13", look.robe)
    _robe(pen, look)
    pike.disc(0, 3, 3.4, look.skin, INK)
    hair = "M 0 -50 C 14 -50 14 -42 14 -36 Q 17 -28 9 -28 L 0 -28"
    pen.fill(symmetric(hair), look.hair, INK, _LINE)
    for degrees in (118, 242, 138, 222, 159, 201, 180):
        pen.at(0, -34).disc(*polar(13.5, degrees), 3.6, WHITE, INK)
    _head(pen, look)
    pen.stroke("M -3 -29.8 Q 0.5 -27.4 3.6 -30.4", mix(CRIMSON, INK, 0.4), 0.9)
    pen.fill("M 4 -51 C 8 -63 19 -63 26 -59 C 20 -58 18 -50 4 -49", WHITE, INK, _LINE)
    pen.stroke("M 6 -51 Q 13 -59 22 -59.4", BRASS, 0.6)
    pen.fill("M -13 -43 C -25 -50 -10 -60 3 -57 C 13 -56 17 -50 12 -46", look.robe, INK, _LINE)
    pen.fill("M -13 -45.5 L 12.4 -48.5 L 12.4 -44.5 L -12.4 -41.5", look.lining, INK, _LINE)
    pen.disc(8, -47.5, 2.5, GOLD, INK)


def _robe(pen: Pen, look: _Look) -> None:
    pen.fill(symmetric("M 0 -26 C 16 -26 30 -22 32 0 L 0 0"), look.robe, INK, _LINE)
    pen.fill(symmetric("M 0 -25 L 13 -24 L 8 0 L 0 0"), look.lining, GOLD, 1.3)
    for side in pen.both_sides():
        side.stroke("M 24 -18.5 Q 28.5 -12 29 -3", GOLD, 1.1)
        suit_sign(side.at(20, -9.5, 3.8), look.suit, GOLD)


def _head(pen: Pen, look: _Look) -> None:
    outline = "M 0 -49 C 9 -49 11 -44 11 -38 C 11 -29 5.5 -24.5 0 -24.5"
    pen.fill(symmetric(outline), look.skin, INK, _LINE)
    for side in pen.both_sides():
        side.disc(6.8, -33, 2.2, mix(look.skin, CRIMSON, 0.22))
        side.fill("M 2.2 -37.2 Q 4.6 -40.2 7.2 -37.4 Q 4.6 -35.2 2.2 -37.2", WHITE)
        side.disc(4.5, -37.5, 1.45, INK)
        side.stroke("M 2.2 -37.6 Q 4.6 -40.2 7.2 -37.6", INK, 0.6)
        side.stroke("M 2.4 -41 Q 5 -42.4 7.6 -41", mix(look.hair, INK, 0.5), 0.8)
    pen.stroke("M -1.2 -33 Q 0 -32 1.2 -33", mix(look.skin, INK, 0.5), 0.7)


def _circlet(pen: Pen, look: _Look) -> None:
    pen.at(0, -46.5).fill(box(27, 4.4, 2), BRASS, INK, _LINE)
    for x in (-8, 0, 8):
        pen.disc(x, -46.5, 1.4, WHITE if x else look.robe)


def _flower(pen: Pen, look: _Look) -> None:
    leaf = "#2f8f4e"
    pen.stroke("M 0 0 Q 2 14 -4 26", leaf, 1.4)
    pen.fill("M 0.5 16 Q 2 9 8 9 Q 7 16 0.5 16", leaf)
    for degrees in range(0, 360, 60):
        pen.at(*polar(4.4, degrees)).fill(arc(3.2, 0, 360), look.robe, INK, 0.5)
    pen.disc(0, 0, 2.8, GOLD)
    pen.disc(-4, 26, 3, look.skin, INK)


COURTS = {"J": _jack, "Q": _queen, "K": _king}
