"""The Ocho deck: each colour's shape, rippling out to the edge of the card.

Like the other deck it is drawn 100 units wide and 140 tall, about its middle.
"""

from cards.card import Card, Suit
from render.pictures.palette import CREAM, GOLD, INK, NIGHT, SUIT_COLOURS, WHITE, lit, mix
from render.pictures.paths import box, star
from render.pictures.pen import Pen
from render.pictures.signs import SHAPES, effect_sign, suit_sign

_COLOURS = "RYGB"
_DUSK = "#2b2160"
_AROUND = ((-15, -31), (15, -32), (-15, 33), (15, 33))
_ROOM = {"R": (0.19, 0.86), "Y": (0, 1.08), "G": (0, 1.08), "B": (0, 0.95)}
"""Each pair says how far down a shape its rank sits, and how large it can be there."""


def face(pen: Pen, card: Card) -> None:
    if card.suit is None:
        _wild(pen, card)
    else:
        _ripples(pen, card.suit)
        _emblem(pen.at(0, -7 if card.suit == "R" else 0, 34.5), card, card.suit)
    for end in pen.both_ends():
        _index(end.at(-31.5, -52), card)
    _border(pen)


def back(pen: Pen) -> None:
    _starry(pen, "#f06bc8", "#7a1fa8")
    pen.fill(star(8, 35, 26.8), CREAM)
    pen.fill(star(8, 30, 23), _DUSK)
    pen.at(turn=22.5).fill(star(8, 20, 10), lit(GOLD))
    pen.disc(0, 0, 5, _DUSK)
    _border(pen)


def _emblem(pen: Pen, card: Card, suit: Suit) -> None:
    """Draws the colour's shape with the rank inside it."""
    colour = SUIT_COLOURS[suit]
    suit_sign(pen.at(0, 0.07), suit, mix(colour, NIGHT, 0.35))
    suit_sign(pen, suit, (WHITE, CREAM))
    drop, room = _ROOM[suit]
    rank(pen.at(0, drop, 0.52 * room), card, mix(colour, INK, 0.8 if suit == "Y" else 0.5))


def four_shapes(pen: Pen) -> None:
    """Draws all four colours in a square, two units across."""
    corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
    for suit, (x, y) in zip(_COLOURS, corners, strict=True):
        shape = pen.at(0.54 * x, 0.54 * y + 0.05 * (suit == "R"), 0.43)
        shape.fill(SHAPES[suit], lit(SUIT_COLOURS[suit]), CREAM, 0.13)


def rank(pen: Pen, card: Card, colour: str) -> None:
    if not card.plain:
        effect_sign(pen, card, colour)
    elif card.rank in ("6", "9"):
        pen.at(0, -0.18).write(card.rank, 2.4, colour)
        pen.at(0, 0.98).fill(box(1.2, 0.24, 0.12), colour)
    else:
        pen.write(card.rank, 2.75, colour)


def _index(pen: Pen, card: Card) -> None:
    colour = INK if card.suit == "Y" else WHITE
    if card.suit:
        rank(pen.at(scale=9), card, colour)
        suit_sign(pen.at(-1, 17.5, 4.8), card.suit, colour)
    elif card.draws:
        effect_sign(pen.at(1, scale=8.6), card, colour)
    else:
        pen.fill(star(8, 9.5, 5), GOLD)


def _ripples(pen: Pen, suit: Suit) -> None:
    colour = SUIT_COLOURS[suit]
    deep = mix(colour, "#e06a00", 0.5) if suit == "Y" else mix(colour, NIGHT, 0.3)
    pen.fill(box(100, 140, 0), deep)
    for ring in reversed(range(6)):
        shade = mix(mix(colour, WHITE, 0.1), deep, ring / 6)
        pen.at(scale=45 + 11 * ring).fill(SHAPES[suit], shade)


def _starry(pen: Pen, inner: str, outer: str) -> None:
    pen.fill(box(100, 140, 0), outer)
    for ring in reversed(range(5)):
        radius = 48 + 12 * ring
        pen.fill(star(8, radius, 0.765 * radius), mix(inner, outer, ring / 5))


def _wild(pen: Pen, card: Card) -> None:
    _starry(pen, "#4a3a94", NIGHT)
    if not card.draws:
        four_shapes(pen.at(scale=36))
        return
    for place, suit in enumerate(_COLOURS):
        shape = pen.at(*_AROUND[place], 10.5)
        shape.fill(SHAPES[suit], lit(SUIT_COLOURS[suit]), CREAM, 0.15)
    effect_sign(pen.at(scale=28), card, WHITE)


def _border(pen: Pen) -> None:
    pen.stroke([*box(100, 140, 10), (-40, -70), (40, -70)], CREAM, 8)
    pen.trim(box(100, 140, 10))
