"""The table during a round."""

from PIL import Image

from cards.card import Suit
from cards.games import LOCOS, Game
from cards.view import TableView
from render.pictures.backdrops import TABLE_HEIGHT, bare_table
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Canvas, shadowed
from render.pictures.deck import LARGE, flat_card, lying_card
from render.pictures.labels import tag
from render.pictures.palette import BRASS, CREAM, GOLD, INK, SUIT_COLOURS, THEMES, WHITE, lit, mix
from render.pictures.paths import arc, box, polar, softened, star, traced
from render.pictures.pen import Pen
from render.pictures.seats import draw_seat, places
from render.pictures.signs import suit_sign
from render.players import Player
from render.terms import suit_name
from render.words import Words

MOST_BYTES = 120_000

_LEVEL = TABLE_HEIGHT // 2
_STOCK_X, _TOP_X, _SUIT_X = 186, 474, 674
_DISCARDS = ((378, -4), (347, 2), (316, 8))
"""Where the cards under the top one lie, the latest first."""


def draw_table(view: TableView, players: tuple[Player, ...], say: Words) -> bytes:
    canvas = laid_table(view, players, say)
    # Only a full table of grainy avatars needs a second try.
    for coarseness in (0.85, 1.3, 3):
        if len(file := canvas.jpeg(coarseness)) <= MOST_BYTES:
            break
    return file


def laid_table(view: TableView, players: tuple[Player, ...], say: Words) -> Canvas:
    game, theme = view.game, THEMES[view.game.key]
    canvas = Canvas(_backdrop(game))
    for end in (-1, 1):
        canvas.stamp(_arrow(game, end, view.direction), MIDDLE + 352 * end, _LEVEL)

    if view.stock:
        canvas.stamp(_stock(game), _STOCK_X, _LEVEL)
    tag(canvas, str(view.stock), _STOCK_X, _LEVEL + 72, 22, theme.soft, theme.plate, room=80)
    under = list(zip(view.discards[-2::-1], _DISCARDS, strict=False))
    for card, (x, drop) in reversed(under):
        canvas.stamp(lying_card(game, card, 94, -7), x, _LEVEL + drop)
    canvas.stamp(_edge_shadow(), _TOP_X - LARGE / 2 + 2, _LEVEL)
    canvas.stamp(flat_card(game, view.top, LARGE), _TOP_X, _LEVEL)

    canvas.stamp(_suit_token(game, view.suit), _SUIT_X, _LEVEL - 8)
    canvas.write(suit_name(view.suit, say).capitalize(), _SUIT_X, _LEVEL + 82, 30, room=170)
    if view.pending:
        canvas.stamp(_burst(), _TOP_X + 100, _LEVEL - 96)
        canvas.write(f"+{view.pending}", _TOP_X + 99, _LEVEL - 96, 44, INK, room=80)

    for seat, (player, place) in enumerate(zip(players, places(len(players)), strict=True)):
        draw_seat(canvas, view, seat, player, place, say)
    return canvas


@kept_in(ART)
def _arrow(game: Game, end: int, direction: int) -> Image.Image:
    """The arrow at the left (-1) or right (1) end of the table."""
    pen = Pen.new(90, 240).at(turn=90 * end).both_sides()[direction < 0].at(0, 178)
    tail = [polar(200 + step / 4, step * 2 - 32) for step in range(27)]
    tail += [polar(200 - step / 4, step * 2 - 32) for step in reversed(range(27))]
    colour = mix(THEMES[game.key].trim, WHITE, 0.45)
    pen.fill(tail, colour)
    head = softened(traced("M -4 -25 L 40 2 L -4 25"), 0.12)
    pen.at(*polar(200, 19), turn=21).fill(head, colour)
    return pen.sprite()


@kept_in(ART)
def _stock(game: Game) -> Image.Image:
    back = lying_card(game, None, 96)
    pile = Image.new("RGBA", (back.width, back.height + 9))
    for rise in (9, 6, 3, 0):
        pile.alpha_composite(back, (0, rise))
    return pile


@kept_in(ART)
def _backdrop(game: Game) -> Image.Image:
    """The table, with the top card's shadow and a place for the draw pile."""
    canvas = Canvas(bare_table(game))
    pen = Pen.new(LARGE, 252)
    pen.fill(box(LARGE - 4, 248, 20), INK)
    canvas.stamp(shadowed(pen.sprite(), blur=8, drop=6, depth=0.8), _TOP_X, _LEVEL)
    theme, slot = THEMES[game.key], Pen.new(96, 136)
    slot.fill(box(90, 128, 8), mix(theme.felt, theme.shade, 0.8), mix(theme.felt, WHITE, 0.2), 2)
    canvas.stamp(slot.sprite(), _STOCK_X, _LEVEL)
    return canvas.image


@kept_in(ART)
def _edge_shadow() -> Image.Image:
    """Parts the top card from the discards under it."""
    return shadowed(Image.new("RGBA", (4, 120), INK), blur=5, drop=0, depth=1)


@kept_in(ART)
def _suit_token(game: Game, suit: Suit) -> Image.Image:
    """A chip that shows the suit in force."""
    pen, colour = Pen.new(128, 128), SUIT_COLOURS[suit]
    pen.disc(0, 0, 63, lit(colour))
    for degrees in range(0, 360, 45):
        pen.fill(arc(63, degrees - 8, degrees + 8) + arc(54, degrees + 8, degrees - 8), CREAM)
    if game is LOCOS:
        pen.disc(0, 0, 51, (WHITE, CREAM), BRASS)
        suit_sign(pen.at(scale=35), suit, lit(colour, 0.1))
    else:
        pen.disc(0, 0, 51, lit(colour), mix(colour, WHITE, 0.6))
        suit_sign(pen.at(0, -5 * (suit == "R"), 31), suit, INK if suit == "Y" else WHITE)
    return shadowed(pen.sprite(), blur=5, drop=4)


@kept_in(ART)
def _burst() -> Image.Image:
    pen = Pen.new(116, 116)
    pen.fill(star(12, 55, 43), (GOLD, "#ff8a3c"), CREAM, 3)
    return shadowed(pen.sprite())
