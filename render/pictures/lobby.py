"""The room before the deal."""

from PIL import Image

from cards.games import Game
from cards.rules import Rules
from render.pictures.backdrops import cloth
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, ROOMY_SEATS, Canvas, abreast, two_rows
from render.pictures.deck import showcase
from render.pictures.fonts import SERIF
from render.pictures.labels import panel, write_name
from render.pictures.palette import CREAM, NIGHT, THEMES, mix
from render.pictures.paths import arc
from render.pictures.pen import Pen
from render.pictures.portraits import portrait
from render.players import Player
from render.terms import title
from render.words import Words

_LEFT, _ROOM = 48, 366
_SEATS_Y = 204
USUAL_SEATS = 4
"""A big table shows only one free seat beyond these."""
_PORTRAIT, _ROW_PITCH = 96, 160


def draw_lobby(rules: Rules, players: tuple[Player, ...], say: Words) -> bytes:
    """It is low, since the lobby's settings and buttons must fit on a phone below it."""
    game, seats = rules.game, min(max(len(players) + 1, USUAL_SEATS), rules.max_seats)
    height = 20 + _ROW_PITCH * (2 if seats > ROOMY_SEATS else 1)
    canvas = Canvas(cloth(game, _SEATS_Y + height + 18, lamp=120))
    canvas.stamp(showcase(game), 650, 146)
    _wordmark(canvas, title(game).split())
    canvas.stamp(panel(game, 852, height, 26), MIDDLE, _SEATS_Y + height // 2)
    _seats(canvas, game, seats, players, say)
    return canvas.jpeg()


def _seats(canvas: Canvas, game: Game, seats: int, players: tuple[Player, ...], say: Words) -> None:
    theme, first_y = THEMES[game.key], _SEATS_Y + 70
    if seats > ROOMY_SEATS:
        pitch = 828 // (seats - seats // 2)
        spots = two_rows(seats, pitch, first_y, first_y + _ROW_PITCH)
    else:
        pitch = 828 // seats
        spots = [(x, first_y) for x in abreast(seats, pitch)]
    for seat, (x, y) in enumerate(spots):
        if seat < len(players):
            portrait(canvas, players[seat], x, y, _PORTRAIT, theme.trim)
            write_name(canvas, players[seat], x, y + 78, 28, room=pitch - 6)
        else:
            canvas.stamp(_free_seat(game), x, y)
            canvas.write(say("Free seat"), x, y + 78, 22, theme.soft, room=pitch - 6)


def _wordmark(canvas: Canvas, words: list[str]) -> None:
    size = 128 if len(words) == 1 else 92
    for line, word in enumerate(words):
        y = 104 + 84 * line - 42 * (len(words) - 1)
        for drop, colour in ((6, NIGHT), (0, CREAM)):
            canvas.write(
                word, _LEFT, y + drop, size, colour, room=_ROOM, align="left", typeface=SERIF
            )


@kept_in(ART)
def _free_seat(game: Game) -> Image.Image:
    theme = THEMES[game.key]
    pen, colour = Pen.new(_PORTRAIT + 8, _PORTRAIT + 8), mix(theme.plate, theme.soft, 0.5)
    for degrees in range(0, 360, 24):
        pen.stroke(arc(_PORTRAIT / 2, degrees, degrees + 13), colour, 3.5)
    for bar in ("M -14 0 L 14 0", "M 0 -14 L 0 14"):
        pen.stroke(bar, colour, 6)
    return pen.sprite()
