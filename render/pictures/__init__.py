"""Every picture the bot shows, as pure functions that return encoded files."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from cards.card import Card
from cards.dealing import Cut
from cards.games import Game, Rules
from cards.length import Length
from cards.view import TableView
from render.pictures.table import draw_table
from render.players import Player, Standing
from render.terms import card_name, length_text, title
from render.words import Words

__all__ = [
    "draw_cut",
    "draw_emoji",
    "draw_final",
    "draw_leaderboard",
    "draw_lobby",
    "draw_round_result",
    "draw_rules",
    "draw_table",
]


def _board(*lines: str) -> bytes:
    image = Image.new("RGB", (960, 600), "#14532d")
    ImageDraw.Draw(image).text((40, 30), "\n".join(lines), font=ImageFont.load_default(36))
    file = BytesIO()
    image.save(file, "JPEG", quality=85, subsampling=0)
    return file.getvalue()


def _by_seat(players: tuple[Player, ...], *columns: tuple[object, ...]) -> list[str]:
    names = [player.name for player in players]
    return ["  ".join(map(str, row)) for row in zip(names, *columns, strict=False)]


def draw_lobby(rules: Rules, length: Length, players: tuple[Player, ...], say: Words) -> bytes:
    return _board(title(rules.game), length_text(length, say), *_by_seat(players))


def draw_cut(game: Game, cut: Cut, leader: int, players: tuple[Player, ...], say: Words) -> bytes:
    lines = [f"{players[seat].name}  {card}" for cards in cut for seat, card in cards.items()]
    return _board(title(game), *lines, players[leader].name)


def draw_round_result(view: TableView, players: tuple[Player, ...], say: Words) -> bytes:
    return _board(*_by_seat(players, view.points, view.totals, view.leftovers))


def draw_final(
    view: TableView, sheet: tuple[tuple[int, ...], ...], players: tuple[Player, ...], say: Words
) -> bytes:
    return _board(*_by_seat(players, view.places, view.totals, *sheet))


def draw_rules(game: Game, say: Words) -> bytes:
    special = dict.fromkeys(card_name(card, say) for card in game.deck if not card.plain)
    return _board(title(game), *special)


def draw_leaderboard(game: Game, standings: tuple[Standing, ...], say: Words) -> bytes:
    return _board(title(game), *(f"{s.place}  {s.player.name}  {s.rating}" for s in standings))


def draw_emoji(card: Card) -> bytes:
    image = Image.new("RGB", (128, 128), "white")
    ImageDraw.Draw(image).text((64, 64), card.code, "black", ImageFont.load_default(44), "mm")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
