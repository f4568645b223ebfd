"""The standard 52 cards. Eights are gilded, and action cards carry the sign of their effect."""

from cards.card import Card, Suit
from render.pictures.courts import COURTS, court
from render.pictures.fonts import SERIF
from render.pictures.palette import BRASS, CREAM, CRIMSON, GOLD, SUIT_COLOURS, WHITE, lit, mix
from render.pictures.paths import Outline, arc, box, polar, star
from render.pictures.pen import Pen
from render.pictures.signs import effect_sign, suit_sign

_WINE = "#9c1730"


def _pairs(*rows: float) -> Outline:
    return [(side, row) for row in rows for side in (-1, 1)]


_PIPS: dict[str, Outline] = {
    "2": [(0, -0.85), (0, 0.85)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _pairs(-1, 1),
    "5": [*_pairs(-1, 1), (0, 0)],
    "6": _pairs(-1, 0, 1),
    "7": [*_pairs(-1, 0, 1), (0, -0.5)],
    "8": [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "10": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def paper(card: Card) -> tuple[str, str]:
    return ("#fff3c4", "#f7cd62") if card.wild else (WHITE, "#f4eee0")


def face(pen: Pen, card: Card) -> None:
    suit = card.suit
    assert suit is not None
    pen.fill(box(100, 140, 0), paper(card))
    if card.wild:
        _sunburst(pen)
    if card.rank in COURTS:
        court(pen, card.rank, suit)
    elif card.rank == "A":
        _ace(pen, suit)
    else:
        _pips(pen, _PIPS[card.rank], suit)
    for end in pen.both_ends():
        rank(end.at(-36.5, -54.5), card, SUIT_COLOURS[suit])
        suit_sign(end.at(-37, -32, 7), suit, SUIT_COLOURS[suit])
        if card.wild:
            end.at(38, -57).fill(star(8, 7, 3.6), "#a86a08")
        else:
            effect_sign(end.at(38.5, -58, 5.6), card, "#a87414")
    pen.stroke([*box(100, 140, 8), (42, -70)], BRASS if card.wild else "#c9c1ae", 1.6)
    pen.trim(box(100, 140, 8))


def rank(pen: Pen, card: Card, colour: str) -> None:
    if card.rank == "10":
        pen.at(-5).write("1", 21, colour, SERIF)
        pen.at(5.4).write("0", 21, colour, SERIF)
    else:
        pen.write(card.rank, 23 if card.rank in "QKA" else 26, colour, SERIF)
    if card.rank in ("6", "9"):
        pen.at(0, 11.8).fill(box(12, 1.8, 0.9), colour)


def back(pen: Pen) -> None:
    pen.fill(box(100, 140, 0), lit(_WINE))
    for row in range(-4, 5):
        for column in range(-3, 3):
            tile = pen.at(24 * column + 12 * (row % 2), 16 * row, 11)
            suit_sign(tile, "D", mix(_WINE, CRIMSON, 0.55))
    pen.fill(star(8, 33, 25.2), _WINE, GOLD, 2)
    for place, suit in enumerate("SHCD"):
        suit_sign(pen.at(turn=90 * place).at(0, -13, 8), suit, GOLD)
    pen.stroke([*box(100, 140, 8), (42, -70)], CREAM, 10)
    pen.trim(box(100, 140, 8))


def _pips(pen: Pen, places: Outline, suit: Suit) -> None:
    size = 15 if len(places) < 4 else 10.6 if len(places) < 7 else 9.6 if len(places) < 9 else 9
    for x, y in places:
        pip = pen.at(15.5 * x, 42 * y, size, turn=180 * (y > 0))
        suit_sign(pip, suit, lit(SUIT_COLOURS[suit], 0.1))


def _ace(pen: Pen, suit: Suit) -> None:
    pen.stroke(arc(33, 0, 360), BRASS, 0.9)
    for degrees in range(0, 360, 10):
        pen.disc(*polar(36, degrees), 0.8, BRASS)
    for end in pen.both_ends():
        end.at(0, -45).fill(star(4, 6, 1.8), BRASS)
    suit_sign(pen.at(scale=24), suit, lit(SUIT_COLOURS[suit]))


def _sunburst(pen: Pen) -> None:
    for degrees in range(0, 360, 15):
        pen.fill([(0, 0), *arc(90, degrees - 3.5, degrees + 3.5)], "#ffeeb0")
