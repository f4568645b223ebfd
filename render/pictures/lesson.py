"""A turn from a review: the position as it was, and a worse move beside a better one."""

from itertools import count
from math import ceil
from typing import NamedTuple

from PIL import Image

from cards.card import Card, Suit
from cards.games import Game
from cards.moves import Move
from cards.view import SeatView, TableView
from render.pictures.board import ROW_WIDTH, board
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import Canvas, abreast, shadowed
from render.pictures.deck import flat_card
from render.pictures.labels import inks, panel, plate, tag, write_name
from render.pictures.names import shown_name
from render.pictures.palette import CREAM, GOLD, INK, SUIT_COLOURS, THEMES, WHITE, lit
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.pictures.signs import suit_sign
from render.pictures.tiles import TILE, tile
from render.players import Player
from render.terms import suit_name
from render.words import Words

_HEIGHT = 600
_PILE_Y, _HAND_Y, _MOVES_Y = 118, 332, 514
_RIVALS_LEFT, _RIVALS_WIDTH, _RIVALS_PITCH = 336, 546, 56
_HAND_HEIGHT, _GAP = 184, 10
_FACE_WIDTHS = (108, 84)
"""A card that is narrower than these reads better as a tile."""
_WIDEST_TILE = 56
_MOVE_SHAPE = 418, 136, 24


class _Mark(NamedTuple):
    """A mark ties a move to its card in the hand, by shape as well as by colour."""

    strokes: tuple[str, ...]
    ink: str
    paper: str
    side: int
    """The left side is -1. Marks take different sides, so that one card can bear both."""


_WORSE = _Mark(("M -8 -8 L 8 8", "M 8 -8 L -8 8"), WHITE, INK, -1)
_BETTER = _Mark(("M -10 1 L -3 8 L 10 -8",), INK, GOLD, 1)


def draw_lesson(
    view: SeatView,
    worse: Move,
    better: Move,
    names: tuple[str, ...],
    say: Words,
    *,
    well_chosen: bool = False,
) -> bytes:
    """`names` has a name for every seat. If `well_chosen`, the better move is the one made."""
    canvas = board(view.table.game, _HEIGHT)
    _pile(canvas, view.table, say)
    _rivals(canvas, view, names, say)
    moves = {_WORSE: worse, _BETTER: better}
    _hand(canvas, view, moves)
    chosen = say("You chose")
    labels = (say("Tempting"), chosen) if well_chosen else (chosen, say("Better"))
    for (mark, move), label in zip(moves.items(), labels, strict=True):
        _move(canvas, view.table, mark, move, label, names, say)
    return canvas.jpeg()


def _pile(canvas: Canvas, table: TableView, say: Words) -> None:
    canvas.stamp(shadowed(flat_card(table.game, table.top, 132)), 90, _PILE_Y)
    y = _PILE_Y + (10 if table.pending else -18)
    canvas.stamp(_suit_chip(table.suit, 84), 244, y)
    canvas.write(suit_name(table.suit, say), 244, y + 66, 30, room=160)
    if table.pending:
        tag(canvas, f"+{table.pending}", 244, 48, 34, INK, GOLD, room=100)


def _rivals(canvas: Canvas, view: SeatView, names: tuple[str, ...], say: Words) -> None:
    """Draws the rivals in the order of play, down each column."""
    table, theme, seats = view.table, THEMES[view.table.game.key], len(view.table.counts)
    columns = ceil((seats - 1) / 3)
    lines, pitch = ceil((seats - 1) / columns), _RIVALS_WIDTH // columns
    top = _PILE_Y + 14 - _RIVALS_PITCH * (lines - 1) // 2
    canvas.write(say("Next"), _RIVALS_LEFT + 12, top - 44, 24, theme.soft, room=160, align="left")
    for place in range(seats - 1):
        seat = (view.seat + (place + 1) * table.direction) % seats
        column, line = divmod(place, lines)
        left, y = _RIVALS_LEFT + pitch * column, top + _RIVALS_PITCH * line
        right = left + pitch - 6
        edge = theme.trim if place else WHITE
        canvas.stamp(plate(pitch - 6, 50, 16, theme.plate, edge), (left + right) / 2, y)
        right -= 10 + canvas.write(str(table.counts[seat]), right - 10, y, 32, align="right")
        canvas.stamp(flat_card(table.game, None, 20), right - 13, y)
        size, room = 24 if columns > 2 else 30, right - left - 36
        write_name(canvas, Player(names[seat]), left + 10, y, size, room=room, align="left")


def _hand(canvas: Canvas, view: SeatView, moves: dict[_Mark, Move]) -> None:
    game = view.table.game
    hand = game.sort(view.hand)
    width, spots = _laid_out(len(hand))
    for card, spot in zip(hand, spots, strict=True):
        canvas.stamp(_sized(game, card, width), *spot)
    height = _height(width)
    marked = {mark: spots[hand.index(move.card)] for mark, move in moves.items() if move.card}
    # Frames go first, so that none cuts through a neighbour's badge.
    for mark, spot in marked.items():
        canvas.stamp(_frame(width, height, mark.paper), *spot)
    apart = 21 if moves[_WORSE].card == moves[_BETTER].card else 0
    for mark, (x, y) in marked.items():
        canvas.stamp(_badge(mark), x + mark.side * apart, y - height / 2 - 17)


def _laid_out(cards: int) -> tuple[int, list[tuple[int, int]]]:
    """Returns the greatest width at which so many cards all show, and where each one lies."""
    for width in (*_FACE_WIDTHS, *range(_WIDEST_TILE, 0, -1)):
        lines = ceil(cards / ((ROW_WIDTH + _GAP) // (width + _GAP)))
        # Between lines there is room for a badge.
        pitch = _height(width) + width // 2
        if pitch * lines - width // 2 <= _HAND_HEIGHT:
            break
    across = ceil(cards / lines)
    return width, [
        (x, y)
        for start, y in zip(
            range(0, cards, across), count(_HAND_Y + 8 - pitch * (lines - 1) // 2, pitch)
        )
        for x in abreast(min(across, cards - start), width + _GAP)
    ]


def _height(width: int) -> int:
    return width * TILE[1] // TILE[0]


def _sized(game: Game, card: Card, width: int) -> Image.Image:
    if width in _FACE_WIDTHS:
        return flat_card(game, card, width)
    return tile(card).resize((width, _height(width)), Image.Resampling.LANCZOS)


def _move(
    canvas: Canvas,
    table: TableView,
    mark: _Mark,
    move: Move,
    label: str,
    names: tuple[str, ...],
    say: Words,
) -> None:
    middle, golden = abreast(2, _MOVE_SHAPE[0] + 16)[mark.side > 0], mark is _BETTER
    canvas.stamp(panel(table.game, *_MOVE_SHAPE, golden=golden), middle, _MOVES_Y)
    ink = inks(table.game, golden=golden).ink
    if move.card or move.kind == "draw":
        canvas.stamp(shadowed(flat_card(table.game, move.card, 84), 2, 1), middle + 150, _MOVES_Y)
    detail = _detail(table, move, names, say)
    left, y = middle - 192, _MOVES_Y - (28 if detail else 0)
    canvas.stamp(_badge(mark), left + 22, y)
    canvas.write(label, left + 54, y, 36, ink, room=238, align="left")
    if move.suit:
        canvas.stamp(_suit_chip(move.suit, 44), left + 22, _MOVES_Y + 28)
    if detail:
        canvas.write(detail, left + 54, _MOVES_Y + 28, 32, ink, room=238, align="left")


def _detail(table: TableView, move: Move, names: tuple[str, ...], say: Words) -> str:
    """Returns what the move's card does not say, such as the suit that it names."""
    if move.kind == "draw":
        return say("Draw {total}", total=table.pending) if table.pending else say("Draw")
    if move.kind == "keep":
        return say("Keep")
    if move.kind == "challenge":
        return say("Challenge")
    if move.target is not None:
        return shown_name(Player(names[move.target]))
    return suit_name(move.suit, say) if move.suit else ""


@kept_in(ART)
def _suit_chip(suit: Suit, size: int) -> Image.Image:
    pen = Pen.new(size, size, size / 100)
    pen.disc(0, 0, 50, INK)
    pen.disc(0, 0, 46, (WHITE, CREAM))
    if suit == "Y":
        # Yellow alone would vanish on cream.
        pen.disc(0, 0, 32, INK)
    suit_sign(pen.at(0, -5 * (suit == "R"), 30), suit, lit(SUIT_COLOURS[suit], 0.1))
    return pen.sprite()


@kept_in(ART)
def _frame(width: int, height: int, colour: str) -> Image.Image:
    pen, radius = Pen.new(width + 16, height + 16), width / 9
    pen.fill(box(width + 14, height + 14, radius + 7), colour, WHITE, 2)
    pen.fill(box(width, height, radius), "#00000000")
    return pen.sprite()


@kept_in(ART)
def _badge(mark: _Mark) -> Image.Image:
    pen = Pen.new(42, 42)
    pen.disc(0, 0, 21, mark.ink)
    pen.disc(0, 0, 18, mark.paper)
    for stroke in mark.strokes:
        pen.stroke(stroke, mark.ink, 5)
    return pen.sprite()
