"""The house players' faces, in the order of their names. Each fills a disc of radius 50."""

from render.pictures.palette import CREAM, CRIMSON, GOLD, INK, WHITE, lit
from render.pictures.paths import box, polar, star, symmetric
from render.pictures.pen import Pen

_BLUSH = "#ff9d9d"


def _eyes(pen: Pen, x: float, y: float, radius: float = 4.6) -> None:
    for side in (-x, x):
        pen.disc(side, y, radius, INK)
        pen.disc(side + radius * 0.3, y - radius * 0.35, radius * 0.36, WHITE)


def _flower(pen: Pen, colour: str) -> None:
    for degrees in range(0, 360, 72):
        pen.disc(*polar(6, degrees), 5.2, colour)
    pen.disc(0, 0, 3.6, GOLD)


def _fox(pen: Pen) -> None:
    fur = "#f47b2a"
    pen.fill(symmetric("M 0 24 Q 24 26 28 56 L 0 56"), fur)
    for side in pen.both_sides():
        side.fill("M 6 -20 Q 16 -38 31 -40 Q 37 -24 30 -6", fur)
        side.fill("M 15 -20 Q 20 -30 27 -32 Q 30 -24 27 -14", "#6b2a1a")
    pen.fill(symmetric("M 0 -24 C 24 -24 32 -8 39 10 Q 22 32 0 35"), lit(fur, 0.08))
    pen.fill(symmetric("M 0 22 C 8 18 8 0 39 10 Q 22 32 0 35"), CREAM)
    _eyes(pen, 15, 0)
    pen.disc(0, 21, 4.6, INK)
    _flower(pen.at(-23, -21), CRIMSON)


def _cactus(pen: Pen) -> None:
    green = "#35a85b"
    for side in pen.both_sides():
        side.stroke("M 18 30 Q 37 32 37 10", "#2a8c4a", 12)
    pen.at(0, 18).fill(box(52, 96, 26), lit(green))
    for x in (-12, 0, 12):
        pen.stroke([(x, -20), (x, -14)], "#bdf0c0", 2)
    _eyes(pen, 11, -2)
    for side in pen.both_sides():
        side.fill("M 0 9 C 8 3 14 15 24 8 C 22 22 6 21 0 15", "#3a2218")
    _flower(pen.at(6, -32), "#ff5fa2")


def _cloud(pen: Pen) -> None:
    pen.at(21, -21).fill(star(10, 21, 15), GOLD)
    for drop, colour in ((4, "#c4dcf7"), (0, WHITE)):
        for x, y, radius in ((-25, 9, 16), (-8, -6, 21), (13, 0, 17), (26, 11, 14)):
            pen.disc(x, y + drop, radius, colour)
        pen.at(0, 14 + drop).fill(box(58, 22, 8), colour)
    _eyes(pen, 12, 4, 4)
    pen.stroke("M -5 12 Q 0 18 5 12", INK, 2.4)
    for side in pen.both_sides():
        side.disc(21, 12, 4.4, _BLUSH)


def _robot(pen: Pen) -> None:
    steel, glow = "#dfe7f2", "#5ff0e0"
    pen.stroke("M 0 -20 L 0 -34", steel, 3)
    pen.disc(0, -36, 5.5, GOLD)
    pen.at(0, 48).fill(box(48, 34, 12), "#a9b6cc")
    pen.at(0, 3).fill(box(78, 20, 6), GOLD)
    pen.at(0, 3).fill(box(64, 52, 16), lit(steel))
    pen.at(0, 2).fill(box(50, 35, 11), INK)
    for side in pen.both_sides():
        side.at(11, -2).fill(box(8, 12, 4), glow)
    pen.stroke("M -7 10 Q 0 15 7 10", glow, 2.6)


def _owl(pen: Pen) -> None:
    plum = "#6d35b0"
    body = "M 0 -26 Q 14 -27 33 -36 Q 34 -26 31 -20 C 42 0 38 34 30 56 L 0 56"
    pen.fill(symmetric(body), lit(plum))
    pen.disc(0, 48, 23, "#c9a6f2")
    for side in pen.both_sides():
        side.disc(15, -2, 17, "#c9a6f2")
        side.disc(15, -2, 13, CREAM)
    _eyes(pen, 14, -2, 7)
    pen.fill(symmetric("M 0 6 L 6 10 L 0 22"), GOLD)


def _panda(pen: Pen) -> None:
    pen.fill(symmetric("M 0 24 Q 30 24 34 56 L 0 56"), INK)
    for side in pen.both_sides():
        side.disc(25, -24, 12, INK)
    pen.fill(symmetric("M 0 -29 C 26 -29 36 -8 36 7 C 36 26 16 33 0 33"), (WHITE, "#e9e6f0"))
    for side in pen.both_sides():
        side.at(15, 1, turn=-28).fill(box(17, 23, 8.5), INK)
        side.disc(14, -1, 4.6, WHITE)
        side.disc(25, 16, 4.4, _BLUSH)
        side.stroke("M 0 16 Q 2 24 7 20", INK, 2)
    _eyes(pen, 13.6, -0.6, 2.8)
    pen.at(0, 13).fill(box(10, 6.5, 3.2), INK)


def _flame(pen: Pen) -> None:
    tongues = (
        "M 0 40 C -38 40 -40 4 -27 -20 Q -23 -11 -17 -9 Q -16 -32 5 -44"
        " Q 4 -26 16 -15 Q 22 -19 24 -27 C 42 2 38 40 0 40"
    )
    pen.fill(tongues, ("#ff9a2e", "#f0482c"))
    pen.at(0, 9, 0.72).fill(tongues, ("#ffe98f", GOLD))
    _eyes(pen, 10, 13, 4.2)
    pen.fill(symmetric("M 0 22 L 7 22 Q 6 31 0 31"), "#6b2a1a")


def _monkey(pen: Pen) -> None:
    fur, skin = "#7a4526", "#ffd9ae"
    pen.fill(symmetric("M 0 24 Q 24 26 28 56 L 0 56"), fur)
    for side in pen.both_sides():
        side.disc(33, 0, 12, fur)
        side.disc(34, 0, 7, skin)
    pen.fill("M -8 -28 Q -6 -40 6 -42 Q 2 -36 10 -28", fur)
    pen.disc(0, 0, 32, lit(fur, 0.08))
    pen.fill(symmetric("M 0 -12 C 10 -26 32 -14 20 6 C 28 22 12 30 0 30"), skin)
    _eyes(pen, 11, -4)
    for side in pen.both_sides():
        side.disc(3, 8, 1.6, fur)
    pen.stroke("M -11 16 Q 0 26 11 16", INK, 2.4)


def _moon(pen: Pen) -> None:
    crater = "#dcd6bd"
    for x, y, size in ((-33, -26, 7), (36, -20, 5), (8, -41, 4.5)):
        pen.at(x, y).fill(star(4, size, size * 0.38), GOLD)
    pen.disc(0, 5, 34, (CREAM, "#efe6c4"))
    for x, y, radius in ((13, -16, 6), (-10, -20, 3.4), (-2, 31, 3.6)):
        pen.disc(x, y, radius, crater)
    _eyes(pen, 13, 2)
    pen.stroke("M -7 14 Q 0 21 7 14", INK, 2.4)
    for side in pen.both_sides():
        side.disc(22, 12, 4.6, _BLUSH)


def _dog(pen: Pen) -> None:
    fur, dark = "#d9a05f", "#5a3320"
    pen.fill(symmetric("M 0 24 Q 26 26 30 56 L 0 56"), fur)
    pen.stroke("M -20 34 Q 0 44 20 34", CRIMSON, 7)
    pen.fill(box(56, 62, 26), lit(fur, 0.1))
    pen.fill(symmetric("M 0 -30 L 3 -30 Q 4 -2 14 6 C 26 20 14 31 0 31"), CREAM)
    for side in pen.both_sides():
        side.fill("M 15 -30 C 36 -34 47 -6 41 12 C 36 22 25 14 25 0 Q 25 -18 15 -30", dark)
    _eyes(pen, 13, -6)
    pen.at(0, 24).fill(box(9, 13, 4.4), "#ff6f86")
    for side in pen.both_sides():
        side.stroke("M 0 12 Q 2 23 10 17", INK, 2)
    pen.at(0, 9).fill(box(14, 9, 4.4), INK)


_FACES = (
    ("#2bb5b0", _fox),
    ("#ffcf6b", _cactus),
    ("#4a9df5", _cloud),
    ("#e8505b", _robot),
    ("#ffa9c6", _owl),
    ("#7cc95a", _panda),
    ("#5b2a86", _flame),
    ("#c9e86a", _monkey),
    ("#24357f", _moon),
    ("#a5dcf5", _dog),
)


def house_face(pen: Pen, house: int) -> None:
    sky, creature = _FACES[house]
    pen.fill(box(104, 104, 0), lit(sky))
    creature(pen)
