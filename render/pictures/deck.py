"""Cards of either game as sprites, at any width and tilt."""

from math import ceil, cos, radians, sin

from PIL import Image

from cards.card import Card
from cards.games import LOCOS, Game
from render.pictures import locos_cards, ocho_cards
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import shadowed, tilted
from render.pictures.pen import Pen

LARGE = 180
"""The width of the top card."""
_TALL = 1.4


def art(game: Game, card: Card | None, width: int) -> Image.Image:
    """A card's face, or its back for None."""
    deck = locos_cards if game is LOCOS else ocho_cards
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
    """With its shadow. It is turned at twice the size, which keeps it sharp."""
    sprite = tilted(art(game, card, 2 * width), tilt).reduce(2) if tilt else art(game, card, width)
    return shadowed(sprite, blur=ceil(width / 50), drop=1)


def fan(game: Game, cards: tuple[Card | None, ...], width: int, step: float) -> Image.Image:
    """Cards spread `step` degrees apart, the middle one in the middle of the sprite."""
    reach = 3 * width
    sheet = Image.new("RGBA", (2 * reach, 2 * reach))
    for place, card in enumerate(cards):
        tilt = step * (place - (len(cards) - 1) / 2)
        sprite = shadowed(tilted(art(game, card, 2 * width), tilt).reduce(2), blur=2, drop=0)
        x = reach + reach * sin(radians(tilt)) - sprite.width / 2
        y = 2 * reach - reach * cos(radians(tilt)) - sprite.height / 2
        sheet.alpha_composite(sprite, (round(x), round(y)))
    left, top, right, foot = sheet.getbbox() or (reach,) * 4
    wide, tall = max(reach - left, right - reach), max(reach - top, foot - reach)
    return sheet.crop((reach - wide, reach - tall, reach + wide, reach + tall))


@kept_in(ART)
def showcase(game: Game) -> Image.Image:
    """A hand that shows a game off."""
    codes = "JC QD KS AH 8S" if game is LOCOS else "W BSKIP G5 YREV R8"
    return fan(game, tuple(game.cards[code] for code in codes.split()), 150, 8)
