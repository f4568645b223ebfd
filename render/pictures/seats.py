"""The seats at the table: where each one is, and what it shows."""

from typing import NamedTuple

from PIL import Image

from cards.games import Game
from cards.view import TableView
from render.pictures.backdrops import furnish
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import ROOMY_SEATS, WIDTH, Canvas, abreast
from render.pictures.deck import fan
from render.pictures.labels import golden_plate, inks, panel, tag, write_name
from render.pictures.palette import CREAM, GOLD, INK, ROSE, WHITE
from render.pictures.paths import box
from render.pictures.pen import Pen
from render.pictures.portraits import asleep, portrait
from render.players import Player
from render.terms import call_label
from render.words import Words

_HEIGHT = 92
_PORTRAIT = 80
_NARROW_HEIGHT, _NARROW_PORTRAIT = 108, 56
_WIDE = 288
"""The least width at which a name fits beside its portrait."""
_FAR, _NEAR = 58, 542
_MOST_BACKS = 8


class Spot(NamedTuple):
    x: int
    y: int
    width: int

    @property
    def inward(self) -> int:
        """Returns 1 if the middle of the table lies below, and -1 if it lies above."""
        return 1 if self.y == _FAR else -1

    @property
    def narrow(self) -> bool:
        return self.width < _WIDE

    @property
    def shape(self) -> tuple[int, int, int]:
        """Returns the plate's width, height and radius."""
        if self.narrow:
            return self.width, _NARROW_HEIGHT, 24
        return self.width, _HEIGHT, _HEIGHT // 2


def places(seats: int) -> list[Spot]:
    """Seats run clockwise: along the far side, then back along the near one."""
    far, near = seats - seats // 2, seats // 2

    def row(count: int, y: int) -> list[Spot]:
        if seats > ROOMY_SEATS:
            pitch = (WIDTH - 8) // far
            width = pitch - 6
        else:
            pitch = 296 if count > 2 else 400
            width = _WIDE if seats > 4 else 350
        return [Spot(x, y, width) for x in abreast(count, pitch)]

    return row(far, _FAR) + row(near, _NEAR)[::-1]


def draw_seats(canvas: Canvas, view: TableView, players: tuple[Player, ...], say: Words) -> None:
    spots = places(len(players))
    # All the plates go first, since the glow of the seat to move falls on its neighbours.
    for seat, place in enumerate(spots):
        if seat != view.turn:
            furnish(canvas, view.game, place.x, place.y, panel, *place.shape)
    for seat, (player, place) in enumerate(zip(players, spots, strict=True)):
        draw = _narrow_seat if place.narrow else _wide_seat
        draw(canvas, view, seat, player, place, say)


def _wide_seat(
    canvas: Canvas, view: TableView, seat: int, player: Player, place: Spot, say: Words
) -> None:
    """The portrait is at the left, and the name is over the count and the total."""
    x, y, width = place
    face_x, left, right = x - (width - _HEIGHT) // 2, x - width // 2 + 100, x + width // 2 - 22
    _hand(canvas, view, seat, place._replace(x=x + 44), say)
    if seat == view.turn:
        canvas.stamp(golden_plate(*place.shape), x, y)
        tag(canvas, say("to play"), face_x + 10, y + 66 * place.inward, 22, INK, GOLD, room=104)
    ink, soft, paper, ring = inks(view.game, golden=seat == view.turn)

    portrait(canvas, player, face_x, y, _PORTRAIT, ring)
    if player.away:
        asleep(canvas, face_x, y, _PORTRAIT)
        tag(canvas, say("tag|away"), face_x, y + 26, 22, INK, CREAM, room=78)
    write_name(canvas, player, left, y - 20, 32, ink, room=right - left, align="left")
    if view.counts[seat]:
        canvas.stamp(_count_sign(ink, paper), left + 15, y + 20)
    taken = 32 + canvas.write(_count(view, seat), left + 32, y + 20, 38, ink, align="left")
    total = _total(view, seat, say)
    canvas.write(total, right, y + 22, 23, soft, room=right - left - taken - 4, align="right")


def _narrow_seat(
    canvas: Canvas, view: TableView, seat: int, player: Player, place: Spot, say: Words
) -> None:
    """The name has the whole width, over the portrait, the count and the total."""
    x, y, width = place
    face_x = x - width // 4 - 5
    left, right = face_x + 34, x + width // 2 - 6
    # There is room for one thing in front of the plate, and a call matters most.
    if seat == view.turn and seat not in view.called:
        tag(canvas, say("to play"), x, y + 74 * place.inward, 22, INK, GOLD, room=width - 30)
    else:
        _hand(canvas, view, seat, place, say)
    if seat == view.turn:
        canvas.stamp(golden_plate(*place.shape), x, y)
    ink, soft, paper, ring = inks(view.game, golden=seat == view.turn)

    write_name(canvas, player, x, y - 33, 28, ink, room=width - 16)
    portrait(canvas, player, face_x, y + 16, _NARROW_PORTRAIT, ring)
    if player.away:
        asleep(canvas, face_x, y + 16, _NARROW_PORTRAIT)
        tag(canvas, say("tag|away"), face_x, y + 16, 20, INK, CREAM, room=72)
    if view.counts[seat]:
        canvas.stamp(_count_sign(ink, paper), left + 18, y + 2)
    count = _count(view, seat)
    canvas.write(count, left + 34, y + 2, 36, ink, room=right - left - 30, align="left")
    total = _total(view, seat, say)
    canvas.write(total, left + 2, y + 35, 22, soft, room=right - left - 4, align="left")


def _count(view: TableView, seat: int) -> str:
    """A side that is out shows its place."""
    if count := view.counts[seat]:
        return str(count)
    return f"#{place}" if view.round_places and (place := view.round_places[seat]) else "–"


def _total(view: TableView, seat: int, say: Words) -> str:
    """No total is shown before anyone has scored. A long one gives up its unit, not a digit."""
    if not any(view.totals):
        return ""
    points = view.totals[seat]
    return say.plural("{n} pt", "{n} pts", points) if points < 1000 else str(points)


def _hand(canvas: Canvas, view: TableView, seat: int, place: Spot, say: Words) -> None:
    """A call stands in for the cards' backs. An uncalled last card is drawn like any hand."""
    (x, y, width), (_, height, _) = place, place.shape
    if seat in view.called:
        call, reach = call_label(view.game, say), height // 2 + (20 if place.narrow else 22)
        size, room = (23, width - 22) if place.narrow else (27, 176)
        tag(canvas, call, x, y + reach * place.inward, size, WHITE, ROSE, room=room)
    elif not (count := view.counts[seat]):
        reach = height // 2 + 20
        tag(canvas, say("went out"), x, y + reach * place.inward, 22, INK, CREAM, room=width - 30)
    else:
        showing = 32 if place.narrow else 44
        backs = _backs(view.game, min(count, _MOST_BACKS), place.inward, showing)
        canvas.stamp(backs, x, y + (height + showing) // 2 * place.inward)


@kept_in(ART)
def _backs(game: Game, count: int, inward: int, height: int) -> Image.Image:
    """Draws as much of a hand as shows from under its plate."""
    spread = fan(game, (None,) * count, 52, min(7, 36 / count))
    top = (spread.height - 78) // 2
    showing = spread.crop((0, top, spread.width, top + height))
    return showing if inward < 0 else showing.rotate(180)


@kept_in(ART)
def _count_sign(ink: str, paper: str) -> Image.Image:
    pen = Pen.new(32, 34)
    pen.at(-4, 0, turn=-14).fill(box(16, 24, 3), ink)
    pen.at(4, 1, turn=8).fill(box(19, 27, 4), ink, paper, 2)
    return pen.sprite()
