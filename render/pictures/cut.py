"""The cut that decides who leads the first round."""

from PIL import Image

from cards.dealing import Cut
from cards.games import Game
from render.pictures.backdrops import TABLE_HEIGHT
from render.pictures.board import board, heading, headline_name
from render.pictures.canvas import ROOMY_SEATS, Canvas, abreast, shadowed, two_rows
from render.pictures.deck import LARGE, flat_card
from render.pictures.labels import inks, panel, write_name
from render.pictures.portraits import portrait
from render.players import Player
from render.words import Words

_ACROSS = 876


def draw_cut(game: Game, cut: Cut, leader: int, players: tuple[Player, ...], say: Words) -> bytes:
    # As tall as the table that replaces it, so that the message does not jump.
    canvas = board(game, TABLE_HEIGHT)
    rule = say("Highest card, after a tie") if len(cut) > 1 else say("Highest card")
    heading(canvas, game, say("{name} leads", name=headline_name(players[leader])), rule)
    draw = _two_rows if len(players) > ROOMY_SEATS else _one_row
    draw(canvas, game, cut, leader, players)
    return canvas.jpeg()


def _one_row(
    canvas: Canvas, game: Game, cut: Cut, leader: int, players: tuple[Player, ...]
) -> None:
    pitch = min(212, _ACROSS // len(players))
    width = min(pitch - 28, 164 if len(cut) == 1 else 128)
    for seat, x in enumerate(abreast(len(players), pitch)):
        canvas.stamp(panel(game, pitch - 10, 426, 24, golden=seat == leader), x, 360)
        ink, _, _, ring = inks(game, golden=seat == leader)
        portrait(canvas, players[seat], x, 216, 96, ring)
        write_name(canvas, players[seat], x, 296, 28, ink, room=pitch - 22)
        _pile(canvas, game, cut, seat, (x, 444), width, room=236)


def _two_rows(
    canvas: Canvas, game: Game, cut: Cut, leader: int, players: tuple[Player, ...]
) -> None:
    pitch = _ACROSS // (len(players) - len(players) // 2)
    width = 92 if len(cut) == 1 else 80
    for seat, (x, y) in enumerate(two_rows(len(players), pitch, 246, 474)):
        canvas.stamp(panel(game, pitch - 8, 220, 24, golden=seat == leader), x, y)
        ink, _, _, ring = inks(game, golden=seat == leader)
        write_name(canvas, players[seat], x, y - 84, 28, ink, room=pitch - 22)
        portrait(canvas, players[seat], x - pitch // 4 - 6, y + 20, 50, ring)
        _pile(canvas, game, cut, seat, (x + 29, y + 20), width, room=164)


def _pile(
    canvas: Canvas, game: Game, cut: Cut, seat: int, middle: tuple[int, int], width: int, room: int
) -> None:
    """Draws one seat's cards, each cut on a level of its own so that every rank shows."""
    (x, y), height = middle, round(width * 1.4)
    step = min(56, (room - height) / max(1, len(cut) - 1))
    for place, card in enumerate(turn[seat] for turn in cut if seat in turn):
        sprite = flat_card(game, card, LARGE).resize((width, height), Image.Resampling.LANCZOS)
        canvas.stamp(shadowed(sprite, blur=3, drop=0), x, y + step * (place - (len(cut) - 1) / 2))
