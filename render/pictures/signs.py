"""The suits' shapes and the signs of the action cards, each about two units across."""

from cards.card import Card, Suit
from render.pictures.paths import Outline, arc, box, softened, symmetric, traced
from render.pictures.pen import Paint, Pen

_STEM = "C 0.1 0.66 0.2 0.88 0.38 1 L 0 1"

SHAPES: dict[Suit, Outline] = {
    "R": softened([(0, -1.22), (1.2, 0.9), (-1.2, 0.9)], 0.13),
    "Y": arc(0.96, 0, 360),
    "G": box(1.72, 1.72, 0.22),
    "B": softened([(0, -1.2), (1.14, 0), (0, 1.2), (-1.14, 0)], 0.13),
    "C": symmetric(
        "M 0 -1 C 0.42 -1 0.58 -0.56 0.29 -0.23 C 0.64 -0.42 0.98 -0.16 0.98 0.2"
        f" C 0.98 0.7 0.34 0.84 0.08 0.36 {_STEM}"
    ),
    "D": symmetric("M 0 -1.05 Q 0.34 -0.46 0.82 0 Q 0.34 0.46 0 1.05"),
    "H": symmetric(
        "M 0 -0.5 C 0.14 -1.08 0.95 -1.06 0.95 -0.36 C 0.95 0.14 0.3 0.5 0 0.98",
    ),
    "S": symmetric(
        f"M 0 -1.04 C 0.28 -0.58 0.9 -0.3 0.9 0.2 C 0.9 0.72 0.28 0.8 0.08 0.4 {_STEM}",
    ),
}


def suit_sign(pen: Pen, suit: Suit, paint: Paint) -> None:
    pen.fill(SHAPES[suit], paint)


def skip_sign(pen: Pen, colour: str) -> None:
    for x in (-0.98, -0.2):
        pen.at(x).fill(softened(traced("M 0 -0.82 L 1 0 L 0 0.82"), 0.14), colour)
    pen.at(0.82).fill(box(0.3, 1.4, 0.1), colour)


def reverse_sign(pen: Pen, colour: str) -> None:
    bend = "M -0.55 0.72 L 0.16 0.72 C 0.98 0.72 0.98 -0.42 0.16 -0.42 L -0.3 -0.42"
    pen.stroke(bend, colour, 0.4)
    pen.fill(softened(traced("M -1.05 -0.42 L -0.18 -1.08 L -0.18 0.24"), 0.12), colour)


def effect_sign(pen: Pen, card: Card, colour: str) -> None:
    """Draws the sign for what an action card does to the next player."""
    if card.skips:
        skip_sign(pen, colour)
    elif card.reverses:
        reverse_sign(pen, colour)
    elif card.draws:
        pen.at(-0.05).write(f"+{card.draws}", 1.85, colour)


def crown(pen: Pen, paint: Paint) -> None:
    pen.fill(symmetric("M 0 -0.7 L 0.42 0 L 0.95 -0.42 L 0.74 0.66 L 0 0.66"), paint)
    for x, y in ((-0.95, -0.46), (0, -0.74), (0.95, -0.46)):
        pen.disc(x, y, 0.16, paint if isinstance(paint, str) else paint[0])
