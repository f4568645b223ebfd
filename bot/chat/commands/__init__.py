"""The slash commands, and the buttons on their private answers."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.chat.commands import admin, opening, personal, reading
from bot.chat.commands.admin import Admin
from bot.chat.commands.cards import Cards
from bot.chat.gateway.assembly import App
from bot.chat.messages.reply import Reply
from bot.chat.screens.buttons import Tap
from cards.games import GAMES

BUTTONS: dict[str, Callable[[App, Reply, Tap], Awaitable[None]]] = {
    "thread": opening.open_offered_thread,
    "rulebook": reading.turn_rulebook,
    "sheet": reading.turn_sheet,
    "board": reading.turn_leaderboard,
    "forget": personal.forget,
    "reset": admin.new_season,
}


def add_commands(tree: app_commands.CommandTree[discord.Client], app: App) -> None:
    for game in GAMES.values():
        tree.add_command(opening.command(app, game))
    tree.add_command(Cards(app))
    tree.add_command(Admin(app))
