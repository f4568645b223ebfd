"""The seats at the table: where each one is, and what it shows."""

from typing import NamedTuple

from PIL import Image

from cards.games import Game
from cards.view import TableView
from render.pictures.backdrops import furnish
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Canvas
from render.pictures.deck import fan
from render.pictures.labels import golden_plate, plate, tag
from render.pictures.names import shown_name
from render.pictures.palette import CREAM, GOLD, INK, ROSE, THEMES, UMBER, WHITE
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.pictures.portraits import asleep, portrait
from render.players import Player
from render.terms import call_label
from render.words import Words

_HEIGHT = 92
_PORTRAIT = 80
_FAR, _NEAR = 58, 542
_MOST_BACKS = 8


class Spot(NamedTuple):
    x: int
    y: int
    width: int

    @property
    def inward(self) -> int:
        """Which way the middle of the table lies: 1 for down."""
        return 1 if self.y == _FAR else -1


def places(seats: int) -> list[Spot]:
    """Clockwise: along the far side, then back along the near one."""
    width = 288 if seats > 4 else 350

    def row(count: int, y: int) -> list[Spot]:
        pitch = 296 if count > 2 else 400
        return [Spot(MIDDLE + pitch * (2 * n - count + 1) // 2, y, width) for n in range(count)]

    return row(seats - seats // 2, _FAR) + row(seats // 2, _NEAR)[::-1]


def draw_seats(canvas: Canvas, view: TableView, players: tuple[Player, ...], say: Words) -> None:
    spots = places(len(players))
    # All the plates go first, since the glow of the seat to move falls on its neighbours.
    for seat, (x, y, width) in enumerate(spots):
        if seat != view.turn:
            furnish(canvas, view.game, x, y, _plate, width)
    for seat, (player, place) in enumerate(zip(players, spots, strict=True)):
        _hand(canvas, view, seat, place, say)
        _seat(canvas, view, seat, player, place, say)


def _hand(canvas: Canvas, view: TableView, seat: int, place: Spot, say: Words) -> None:
    """A call stands in for the cards' backs. An uncalled last card is drawn like any hand."""
    x, y = place.x + 44, place.y
    if seat in view.called:
        call = call_label(view.game, say)
        tag(canvas, call, x, y + 68 * place.inward, 27, WHITE, ROSE, room=176)
    elif count := view.counts[seat]:
        backs = _backs(view.game, min(count, _MOST_BACKS), place.inward)
        canvas.stamp(backs, x, y + (_HEIGHT + backs.height) // 2 * place.inward)


def _seat(
    canvas: Canvas, view: TableView, seat: int, player: Player, place: Spot, say: Words
) -> None:
    x, y, width = place
    theme, on_turn = THEMES[view.game.key], seat == view.turn
    face_x, left, right = x - (width - _HEIGHT) // 2, x - width // 2 + 100, x + width // 2 - 22
    if on_turn:
        canvas.stamp(golden_plate(width, _HEIGHT, _HEIGHT // 2), x, y)
        tag(canvas, say("to play"), face_x + 10, y + 66 * place.inward, 22, INK, GOLD, room=104)
    ink, soft = (INK, UMBER) if on_turn else (WHITE, theme.soft)

    portrait(canvas, player, face_x, y, _PORTRAIT, INK if on_turn else theme.trim)
    if player.away:
        asleep(canvas, face_x, y, _PORTRAIT)
        tag(canvas, say("away"), face_x, y + 26, 22, INK, CREAM, room=78)
    canvas.write(shown_name(player), left, y - 20, 32, ink, room=right - left, align="left")
    canvas.stamp(_count_sign(ink, GOLD if on_turn else theme.plate), left + 15, y + 20)
    taken = 32 + canvas.write(str(view.counts[seat]), left + 32, y + 20, 38, ink, align="left")
    points = view.totals[seat]
    # A long total gives up its unit rather than any of its digits.
    total = say.plural("{n} pt", "{n} pts", points) if points < 1000 else str(points)
    canvas.write(total, right, y + 22, 23, soft, room=right - left - taken - 4, align="right")


def _plate(game: Game, width: int) -> Image.Image:
    theme = THEMES[game.key]
    return plate(width, _HEIGHT, _HEIGHT // 2, theme.plate, theme.trim)


@kept_in(ART)
def _backs(game: Game, count: int, inward: int) -> Image.Image:
    """As much of a hand as shows from under its plate."""
    spread = fan(game, (None,) * count, 52, min(7, 36 / count))
    top = (spread.height - 78) // 2
    showing = spread.crop((0, top, spread.width, top + 44))
    return showing if inward < 0 else showing.rotate(180)


@kept_in(ART)
def _count_sign(ink: str, paper: str) -> Image.Image:
    pen = Pen.new(32, 34)
    pen.at(-4, 0, turn=-14).fill(box(16, 24, 3), ink)
    pen.at(4, 1, turn=8).fill(box(19, 27, 4), ink, paper, 2)
    return pen.sprite()
