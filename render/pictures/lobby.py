"""The room before the deal."""

from PIL import Image

from cards.games import Game
from cards.length import Length
from cards.rules import Rules
from render.house_rules import house_rules_text
from render.pictures.backdrops import cloth
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, Canvas
from render.pictures.deck import showcase
from render.pictures.fonts import SERIF
from render.pictures.labels import plate
from render.pictures.names import shown_name
from render.pictures.palette import CREAM, GOLD, NIGHT, THEMES, mix
from render.pictures.paths import arc
from render.pictures.pen import Pen
from render.pictures.portraits import portrait
from render.players import Player
from render.terms import length_text, title
from render.words import Words

_HEIGHT = 540
_LEFT, _ROOM = 48, 366
_SEATS_Y, _PORTRAIT = 408, 96


def draw_lobby(rules: Rules, length: Length, players: tuple[Player, ...], say: Words) -> bytes:
    game, theme = rules.game, THEMES[rules.game.key]
    canvas = Canvas(cloth(game, _HEIGHT, lamp=170))
    canvas.stamp(showcase(game), 650, 156)
    _wordmark(canvas, title(game).split())
    length_line, rules_line = length_text(length, say), house_rules_text(rules, say)
    canvas.write(length_line.capitalize(), _LEFT, 250, 36, GOLD, room=_ROOM, align="left")
    canvas.write(rules_line.capitalize(), _LEFT, 296, 27, theme.soft, room=480, align="left")

    canvas.stamp(plate(852, 180, 26, theme.plate, theme.trim), MIDDLE, _SEATS_Y + 20)
    pitch = 828 // game.max_seats
    for seat in range(game.max_seats):
        x = MIDDLE + pitch * (2 * seat - game.max_seats + 1) // 2
        if seat < len(players):
            portrait(canvas, players[seat], x, _SEATS_Y, _PORTRAIT, theme.trim)
            canvas.write(shown_name(players[seat]), x, _SEATS_Y + 78, 28, room=pitch - 6)
        else:
            canvas.stamp(_free_seat(game), x, _SEATS_Y)
            canvas.write(say("Free seat"), x, _SEATS_Y + 78, 22, theme.soft, room=pitch - 6)
    return canvas.jpeg()


def _wordmark(canvas: Canvas, words: list[str]) -> None:
    size = 128 if len(words) == 1 else 100
    for line, word in enumerate(words):
        y = 126 + 92 * line - 46 * (len(words) - 1)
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
