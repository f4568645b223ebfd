"""The room before the deal."""

from PIL import Image

from cards.games import Game
from cards.length import Length
from cards.rules import Rules
from render.house_rules import house_rules_label
from render.pictures.backdrops import cloth
from render.pictures.caches import ART, kept_in
from render.pictures.canvas import MIDDLE, ROOMY_SEATS, Canvas, abreast, two_rows
from render.pictures.deck import showcase
from render.pictures.fonts import SERIF
from render.pictures.labels import panel, write_name
from render.pictures.lettering import fits, wrapped
from render.pictures.palette import CREAM, GOLD, NIGHT, THEMES, mix
from render.pictures.paths import arc
from render.pictures.pen import Pen
from render.pictures.portraits import portrait
from render.players import Player
from render.terms import length_label, title
from render.words import Words

_LEFT, _ROOM = 48, 366
_RULES_Y, _RULES_SIZE, _RULES_ROOM, _RULES_PITCH = 296, 27, 460, 34
_PORTRAIT, _ROW_PITCH = 96, 160


def draw_lobby(rules: Rules, length: Length, players: tuple[Player, ...], say: Words) -> bytes:
    game, theme = rules.game, THEMES[rules.game.key]
    lines = _rules_lines(rules, say)
    top = _RULES_Y + _RULES_PITCH * len(lines) + 8
    height = 20 + _ROW_PITCH * (2 if rules.max_seats > ROOMY_SEATS else 1)
    canvas = Canvas(cloth(game, top + height + 22, lamp=170))
    canvas.stamp(showcase(game), 650, 156)
    _wordmark(canvas, title(game).split())
    length_line = length_label(length, say)
    canvas.write(length_line, _LEFT, 250, 36, GOLD, room=_ROOM, align="left")
    for number, line in enumerate(lines):
        y = _RULES_Y + _RULES_PITCH * number
        canvas.write(line, _LEFT, y, _RULES_SIZE, theme.soft, room=_RULES_ROOM, align="left")
    canvas.stamp(panel(game, 852, height, 26), MIDDLE, top + height // 2)
    _seats(canvas, top + 70, rules, players, say)
    return canvas.jpeg()


def _rules_lines(rules: Rules, say: Words) -> list[str]:
    text = house_rules_label(rules, say)
    if fits(text, _RULES_SIZE, _RULES_ROOM):
        return [text]
    return wrapped(text, _RULES_SIZE, _RULES_ROOM)


def _seats(
    canvas: Canvas, first_y: int, rules: Rules, players: tuple[Player, ...], say: Words
) -> None:
    theme, seats = THEMES[rules.game.key], rules.max_seats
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
            canvas.stamp(_free_seat(rules.game), x, y)
            canvas.write(say("Free seat"), x, y + 78, 22, theme.soft, room=pitch - 6)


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
