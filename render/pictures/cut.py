"""The cut that decides who leads the first round."""

from PIL import Image

from cards.card import Card
from cards.dealing import Cut
from cards.games import Game
from render.pictures.backdrops import TABLE_HEIGHT
from render.pictures.board import board, heading, headline_name
from render.pictures.canvas import MIDDLE, Canvas, shadowed
from render.pictures.deck import LARGE, flat_card
from render.pictures.labels import golden_plate, plate
from render.pictures.names import shown_name
from render.pictures.palette import INK, THEMES, WHITE
from render.pictures.portraits import portrait
from render.players import Player
from render.words import Words

_CARDS_Y, _CARDS_HEIGHT = 444, 236


def draw_cut(game: Game, cut: Cut, leader: int, players: tuple[Player, ...], say: Words) -> bytes:
    theme = THEMES[game.key]
    # As tall as the table that replaces it, so that the message does not jump.
    canvas = board(game, TABLE_HEIGHT)
    rule = say("Highest card, after a tie") if len(cut) > 1 else say("Highest card")
    heading(canvas, game, say("{name} leads", name=headline_name(players[leader])), rule)
    pitch = min(212, 876 // len(players))
    for seat, player in enumerate(players):
        x, leads = MIDDLE + pitch * (2 * seat - len(players) + 1) // 2, seat == leader
        shape = pitch - 10, 426, 24
        panel = golden_plate(*shape) if leads else plate(*shape, theme.plate, theme.trim)
        canvas.stamp(panel, x, 360)
        portrait(canvas, player, x, 216, 96, INK if leads else theme.trim)
        canvas.write(shown_name(player), x, 296, 28, INK if leads else WHITE, room=pitch - 22)
        cards = [turn[seat] for turn in cut if seat in turn]
        _pile(canvas, game, cards, x, min(pitch - 28, 164 if len(cut) == 1 else 128), len(cut))
    return canvas.jpeg()


def _pile(canvas: Canvas, game: Game, cards: list[Card], x: int, width: int, cuts: int) -> None:
    """One seat's cards, each cut on a level of its own so that every rank shows."""
    height = round(width * 1.4)
    step = min(56, (_CARDS_HEIGHT - height) / max(1, cuts - 1))
    for place, card in enumerate(cards):
        sprite = flat_card(game, card, LARGE).resize((width, height), Image.Resampling.LANCZOS)
        y = _CARDS_Y + step * (place - (cuts - 1) / 2)
        canvas.stamp(shadowed(sprite, blur=3, drop=0), x, y)
