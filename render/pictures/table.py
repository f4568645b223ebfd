"""The table during a round."""

from PIL import Image

from cards.card import Card, Suit
from cards.games import Game
from cards.view import TableView
from render.blows import Blow, blow_text
from render.pictures.backdrops import LEVEL, STOCK_X, TOP_X, bare_table, furnish
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, ROOMY_SEATS, Canvas, shadowed
from render.pictures.deck import DECKS, LARGE, flat_card, lying_card
from render.pictures.labels import tag
from render.pictures.names import name_within
from render.pictures.palette import BRASS, CREAM, GOLD, INK, SUIT_COLOURS, THEMES, WHITE, lit, mix
from render.pictures.paths import arc, polar, softened, star, traced
from render.pictures.pen import Pen
from render.pictures.seats import draw_seats
from render.pictures.signs import suit_sign
from render.players import Player
from render.terms import suit_label
from render.words import Words

MOST_BYTES = 120_000

_SUIT_X = 674
_BLOW_Y, _BLOW_SIZE, _BLOW_PAPER, _BLOW_NAME = 424, 29, "#ffb47a", 12
_DISCARDS = ((360, -4), (329, 2), (298, 8))
"""Where the cards under the top one lie, the latest first."""


def draw_table(
    view: TableView, players: tuple[Player, ...], say: Words, blow: Blow | None = None
) -> bytes:
    canvas = laid_table(view, players, say)
    if blow:
        text = blow_text(blow, list(map(_short_name, players)), say)
        tag(canvas, text, MIDDLE, _BLOW_Y, _BLOW_SIZE, INK, _BLOW_PAPER, room=640)
    # A crowd starts coarser, so that only a full table of grainy avatars needs a second try.
    for coarseness in (1.4, 3) if len(players) > ROOMY_SEATS else (0.85, 1.3, 3):
        if len(file := canvas.jpeg(coarseness)) <= MOST_BYTES:
            break
    return file


def laid_table(view: TableView, players: tuple[Player, ...], say: Words) -> Canvas:
    game, theme = view.game, THEMES[view.game.key]
    canvas = Canvas(bare_table(game))
    for end in (-1, 1):
        furnish(canvas, game, MIDDLE + 356 * end, LEVEL, _arrow, end, view.direction)

    if view.stock:
        furnish(canvas, game, STOCK_X, LEVEL, _stock)
    tag(canvas, str(view.stock), STOCK_X, LEVEL + 72, 22, theme.soft, theme.plate, room=80)
    under = list(zip(view.discards[-2::-1], _DISCARDS, strict=False))
    for card, (x, drop) in reversed(under):
        canvas.stamp(_discard(game, card), x, LEVEL + drop)
    canvas.stamp(_edge_shadow(), TOP_X - LARGE / 2 + 2, LEVEL)
    canvas.stamp(flat_card(game, view.top, LARGE), TOP_X, LEVEL)

    furnish(canvas, game, _SUIT_X, LEVEL - 8, _suit_token, view.suit)
    canvas.write(suit_label(view.suit, say), _SUIT_X, LEVEL + 82, 30, room=170)
    if view.pending:
        canvas.stamp(_burst(), TOP_X + 100, LEVEL - 96)
        canvas.write(f"+{view.pending}", TOP_X + 99, LEVEL - 96, 44, INK, room=80)
    if view.challengeable:
        tag(canvas, "?", TOP_X + 104, LEVEL - 42, 32, WHITE, INK, room=40)

    draw_seats(canvas, view, players, say)
    return canvas


def _short_name(player: Player) -> str:
    """Two names must leave room for what one did to the other."""
    name = name_within(player, _BLOW_SIZE, 220)
    return name if len(name) <= _BLOW_NAME else f"{name[: _BLOW_NAME - 1]}…"


def _arrow(game: Game, end: int, direction: int) -> Image.Image:
    """Draws the arrow at the left (-1) or right (1) end of the table."""
    pen = Pen.new(76, 240).at(turn=90 * end).both_sides()[direction < 0].at(0, 182)
    tail = [polar(200 + step / 4, step * 2 - 32) for step in range(27)]
    tail += [polar(200 - step / 4, step * 2 - 32) for step in reversed(range(27))]
    colour = mix(THEMES[game.key].trim, WHITE, 0.45)
    pen.fill(tail, colour)
    head = softened(traced("M -4 -25 L 40 2 L -4 25"), 0.12)
    pen.at(*polar(200, 19), turn=21).fill(head, colour)
    return pen.sprite()


@kept_in(ART)
def _discard(game: Game, card: Card) -> Image.Image:
    """Draws all that can show of a card under another."""
    sprite = lying_card(game, card, 94, -7)
    return sprite.crop((0, 0, sprite.width - 36, sprite.height))


def _stock(game: Game) -> Image.Image:
    back = lying_card(game, None, 96)
    pile = Image.new("RGBA", (back.width, back.height + 9))
    for rise in (9, 6, 3, 0):
        pile.alpha_composite(back, (0, rise))
    return pile


@kept_in(ART)
def _edge_shadow() -> Image.Image:
    """Draws the shadow that parts the top card from the discards under it."""
    return shadowed(Image.new("RGBA", (4, 120), INK), blur=5, drop=0, depth=1)


def _suit_token(game: Game, suit: Suit) -> Image.Image:
    """Draws a chip that shows the suit in force."""
    pen, colour = Pen.new(128, 128), SUIT_COLOURS[suit]
    pen.disc(0, 0, 63, lit(colour))
    for degrees in range(0, 360, 45):
        pen.fill(arc(63, degrees - 8, degrees + 8) + arc(54, degrees + 8, degrees - 8), CREAM)
    if DECKS[game.key].pips:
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
