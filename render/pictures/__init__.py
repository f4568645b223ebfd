"""Every picture the bot shows, as pure functions that return encoded files.

Call them from one thread: they share caches and fonts.
"""

from render.pictures.cut import draw_cut
from render.pictures.daily import draw_daily
from render.pictures.icon import draw_icon
from render.pictures.leaderboard import draw_leaderboard
from render.pictures.lesson import draw_lesson
from render.pictures.lobby import draw_lobby
from render.pictures.podium import draw_podium
from render.pictures.results import draw_final, draw_round_result
from render.pictures.rules import draw_rules
from render.pictures.standings import draw_standings
from render.pictures.table import draw_table
from render.pictures.tiles import draw_emoji

__all__ = [
    "draw_cut",
    "draw_daily",
    "draw_emoji",
    "draw_final",
    "draw_icon",
    "draw_leaderboard",
    "draw_lesson",
    "draw_lobby",
    "draw_podium",
    "draw_round_result",
    "draw_rules",
    "draw_standings",
    "draw_table",
]
