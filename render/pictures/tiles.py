"""Cards reduced to a large rank and a large suit, for buttons and for rows of leftovers."""

from io import BytesIO

from PIL import Image

from cards.card import Card
from cards.games import LOCOS
from render.pictures import locos_cards, ocho_cards
from render.pictures.caches import ART, kept_in
from render.pictures.palette import CREAM, INK, SUIT_COLOURS, WHITE, lit
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.pictures.signs import suit_sign

TILE = (44, 62)


def draw_emoji(card: Card) -> bytes:
    pen = Pen.new(128, 128)
    # A dark rim shows on light buttons, and the light one within it on dark buttons.
    pen.fill(box(116, 128, 20), INK)
    _tile(pen, card, 110, 122, stagger=17)
    file = BytesIO()
    pen.sprite().save(file, "PNG")
    return file.getvalue()


@kept_in(ART)
def tile(card: Card) -> Image.Image:
    pen = Pen.new(*TILE, scale=TILE[1] / 130)
    _tile(pen, card, 92, 130, stagger=0)
    return pen.sprite()


def _tile(pen: Pen, card: Card, width: int, height: int, stagger: int) -> None:
    """The rank is above the suit, and `stagger` to the left of the middle."""
    above = pen.at(-stagger, -26 + stagger / 5, 1 + stagger / 150)
    below = pen.at(stagger * 1.25, 33 - stagger / 3)
    if card.suit in LOCOS.suits:
        pen.fill(box(width, height, 17), locos_cards.paper(card))
        locos_cards.rank(above.at(0, -3, 2.6), card, SUIT_COLOURS[card.suit])
        suit_sign(below.at(scale=24 + stagger / 5), card.suit, SUIT_COLOURS[card.suit])
        return
    pen.fill(box(width, height, 17), CREAM)
    pen.fill(box(width - 9, height - 9, 13), lit(SUIT_COLOURS.get(card.suit or "", INK), 0.08))
    ink = INK if card.suit == "Y" else WHITE
    if card.suit:
        # Signs are wider than digits, and would touch the rim.
        ocho_cards.rank(above.at(0 if card.plain else stagger / 3, 0, 25), card, ink)
        suit_sign(below.at(0, -1, 19 + stagger / 5), card.suit, ink)
    elif card.draws:
        ocho_cards.rank(pen.at(0, -28, 30), card, ink)
        ocho_cards.four_shapes(pen.at(0, 26, 26))
    else:
        ocho_cards.four_shapes(pen.at(scale=0.4 * width))
