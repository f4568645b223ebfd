"""Cards of either game as sprites, at any width and tilt."""

from collections.abc import Callable
from math import ceil, cos, radians, sin
from typing import NamedTuple

from PIL import Image

from cards.card import Card
from cards.games import Game
from render.pictures import locos_cards, ocho_cards
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import shadowed, tilted
from render.pictures.pen import Pen

LARGE = 180
"""The width of the top card."""
_TALL = 1.4


class Deck(NamedTuple):
    """How one game's cards look."""

    face: Callable[[Pen, Card], None]
    back: Callable[[Pen], None]
    showcase: str
    """A hand that shows the game off."""
    pips: bool
    """Whether a suit is a coloured sign on white, and not a white sign on its colour."""


DECKS = {
    "ocho": Deck(ocho_cards.face, ocho_cards.back, "W BSKIP G5 YREV R8", pips=False),
    "locos": Deck(locos_cards.face, locos_cards.back, "JC QD KS AH 8S", pips=True),
}


def art(game: Game, card: Card | None, width: int) -> Image.Image:
    """Draws a card's face, or its back if `card` is None."""
    deck = DECKS[game.key]
    pen = Pen.new(width, round(width * _TALL), width / 100)
    if card is None:
        deck.back(pen)
    else:
        deck.face(pen, card)
    return pen.sprite()


@kept_in(ART)
def flat_card(game: Game, card: Card | None, width: int) -> Image.Image:
    return art(game, card, width)


def lying_card(game: Game, card: Card | None, width: int, tilt: float = 0) -> Image.Image:
    """Draws a card with its shadow. It is turned at twice the size, which keeps it sharp."""
    sprite = tilted(art(game, card, 2 * width), tilt).reduce(2) if tilt else art(game, card, width)
    return shadowed(sprite, blur=ceil(width / 50), drop=1)


def fan(game: Game, cards: tuple[Card | None, ...], width: int, step: float) -> Image.Image:
    """Spreads cards `step` degrees apart, with the middle one in the middle of the sprite."""
    reach = 3 * width
    sheet = Image.new("RGBA", (2 * reach, 2 * reach))
    upright = {card: art(game, card, 2 * width) for card in set(cards)}
    for place, card in enumerate(cards):
        tilt = step * (place - (len(cards) - 1) / 2)
        sprite = shadowed(tilted(upright[card], tilt).reduce(2), blur=2, drop=0)
        x = reach + reach * sin(radians(tilt)) - sprite.width / 2
        y = 2 * reach - reach * cos(radians(tilt)) - sprite.height / 2
        sheet.alpha_composite(sprite, (round(x), round(y)))
    left, top, right, foot = sheet.getbbox() or (reach,) * 4
    wide, tall = max(reach - left, right - reach), max(reach - top, foot - reach)
    return sheet.crop((reach - wide, reach - tall, reach + wide, reach + tall))


@kept_in(ART)
def showcase(game: Game) -> Image.Image:
    codes = DECKS[game.key].showcase
    return fan(game, tuple(game.cards[code] for code in codes.split()), 150, 8)
